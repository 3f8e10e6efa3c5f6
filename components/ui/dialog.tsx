"use client";

import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { siteText } from "@/lib/messages/site";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. The browser traps focus in it and handles Escape. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-initial-focus]")?.focus({ preventScroll: true });
    // Removing an open dialog from the page does not hand focus back as closing it would.
    return () => opener?.focus({ preventScroll: true });
  }, []);

  return (
    <dialog
      ref={dialog}
      className="dialog"
      aria-labelledby={titleId}
      onClose={onClose}
      onPointerDown={({ target }) => target === dialog.current && onClose()}
    >
      <div className="p-5 [@media(max-height:480px)]:py-2">
        <div className="mb-3 flex items-center justify-between gap-4">
          <h2 id={titleId} className="font-display text-2xl">
            {title}
          </h2>
          <button type="button" className="icon-button -mr-2" aria-label={siteText.close} onClick={onClose}>
            <X />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
