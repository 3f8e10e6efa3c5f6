"use client";

import { type ReactNode, useId } from "react";
import { t } from "@/lib/messages/table";
import { Icon } from "./icon";
import { Modal } from "./modal";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const titleId = useId();
  return (
    <Modal className="dialog" aria-labelledby={titleId} onClose={onClose}>
      <div className="p-5 [@media(max-height:480px)]:py-2">
        <div className="mb-3 flex items-center justify-between gap-4">
          <h2 id={titleId} className="font-display text-2xl">
            {title}
          </h2>
          <button type="button" className="icon-button -mr-2" aria-label={t("site.close")} onClick={onClose}>
            <Icon name="close" />
          </button>
        </div>
        {children}
      </div>
    </Modal>
  );
}
