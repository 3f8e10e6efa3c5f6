import type { ReactNode } from "react";
import { t } from "@/lib/messages/table";
import { Dialog } from "./dialog";

interface ConfirmDialogProps {
  title: string;
  about: string;
  confirm: string;
  cancel?: string;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before something that cannot be taken back. The safe answer has the focus. */
export function ConfirmDialog({
  title,
  about,
  confirm,
  cancel = t("site.cancel"),
  onConfirm,
  onClose,
}: ConfirmDialogProps): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{about}</p>
      <div className="mt-5 flex flex-wrap gap-2 *:flex-auto">
        <button type="button" className="button primary" data-initial-focus onClick={onClose}>
          {cancel}
        </button>
        <button
          type="button"
          className="button danger"
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {confirm}
        </button>
      </div>
    </Dialog>
  );
}
