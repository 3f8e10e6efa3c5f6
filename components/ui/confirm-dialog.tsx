import type { ReactNode } from "react";
import { Dialog } from "./dialog";

interface ConfirmDialogProps {
  title: string;
  confirm: string;
  cancel?: string;
  onConfirm(): void;
  onClose(): void;
  children: ReactNode;
}

/** Asks before something that cannot be taken back. The safe answer has the focus. */
export function ConfirmDialog({
  title,
  confirm,
  cancel = "Cancel",
  onConfirm,
  onClose,
  children,
}: ConfirmDialogProps): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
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
