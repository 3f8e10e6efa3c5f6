import type { ReactNode } from "react";
import { isStarted } from "@/lib/client/games/saved-game";
import { preferences } from "@/lib/client/preferences";
import { presentChoice } from "@/lib/client/table/path";
import { suggestLevel } from "@/lib/client/table/suggestion";
import { statusOf } from "@/lib/engine/position";
import { sentences } from "@/lib/messages/formats";
import { t, texts } from "@/lib/messages/t";
import { KeyList } from "../table/key-list";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { Dialog } from "../ui/dialog";
import type { Prompt } from "./actions";
import { LinesDialog } from "./lines-dialog";
import { NewGameDialog } from "./new-game-dialog";
import type { Seat } from "./use-seat";

export function PlayDialog({ prompt, seat, onClose }: { prompt: Prompt; seat: Seat; onClose(): void }): ReactNode {
  const { client, table, dealer } = seat;
  const state = table.state.get();
  if (!state) return null;
  const { game, replay } = state;
  switch (prompt.name) {
    case "keys":
      return (
        <Dialog title={t("keyboard.title")} onClose={onClose}>
          <KeyList />
        </Dialog>
      );
    case "new-game": {
      const choice = presentChoice(preferences.get(), client.library.all());
      const isPlaying = isStarted(game) && statusOf(replay.step.position) === "playing";
      return (
        <NewGameDialog
          initial={choice}
          isPlaying={isPlaying}
          suggested={suggestLevel(client.library.all(), choice.difficulty)?.level}
          current={game}
          onDeal={(choice) => dealer.deal(choice)}
          onNumber={(rules, number) => dealer.dealNumber(rules, number)}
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
    case "help": {
      const { unranks, marks, caps, action } = prompt;
      const question = unranks ? texts("ranking") : caps ? texts("medalHelp") : texts("challengeTable.help");
      const about = sentences(question.about, (unranks || caps) && marks && t("challengeTable.alsoMarked"));
      return <ConfirmDialog {...question} about={about} onConfirm={action} onClose={onClose} />;
    }
  }
}
