import type { ReactNode } from "react";
import { KeyList } from "../learn/key-list";
import { Dialog } from "../ui/dialog";

export function KeysDialog({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title="Keyboard" onClose={onClose}>
      <KeyList />
    </Dialog>
  );
}
