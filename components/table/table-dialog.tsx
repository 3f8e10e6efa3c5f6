import type { ReactNode } from "react";
import { isStarted } from "@/lib/client/games/saved-game";
import type { DealChoice } from "@/lib/client/table/fresh-deal";
import { suggestLevel } from "@/lib/client/table/path";
import type { TableState } from "@/lib/client/table/table";
import { statusOf } from "@/lib/engine/position";
import { t, texts } from "@/lib/messages/t";
import { KeyList } from "../learn/key-list";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { Dialog } from "../ui/dialog";
import { LinesDialog } from "./lines-dialog";
import { NewGameDialog } from "./new-game-dialog";
import type { Seat } from "./use-table";

export type Prompt = { name: "new-game" | "keys" | "lines" } | { name: "ranking"; action(): void };

interface TableDialogProps {
  prompt: Prompt;
  seat: Seat;
  state: TableState;
  choice: DealChoice;
  onClose(): void;
}

export function TableDialog({
  prompt,
  seat: { client, table, dealer },
  state: { game, replay },
  choice,
  onClose,
}: TableDialogProps): ReactNode {
  switch (prompt.name) {
    case "keys":
      return (
        <Dialog title={t("keyboard.title")} onClose={onClose}>
          <KeyList />
        </Dialog>
      );
    case "new-game": {
      const isPlaying = isStarted(game) && statusOf(replay.step.position) === "playing";
      return (
        <NewGameDialog
          initial={choice}
          isPlaying={isPlaying}
          suggested={suggestLevel(client.library.all(), choice.difficulty)?.level}
          current={game}
          onDeal={(choice) => dealer.deal(choice)}
          onClose={onClose}
        />
      );
    }
    case "lines":
      return (
        <LinesDialog
          game={game}
          onChoose={(line) => {
            table.chooseLine(line);
            onClose();
          }}
          onClose={onClose}
        />
      );
    case "ranking":
      return <ConfirmDialog {...texts("ranking")} onConfirm={prompt.action} onClose={onClose} />;
  }
}
