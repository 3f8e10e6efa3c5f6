import { descriptorOf, givesUpRanking } from "@/lib/client/games/kinds";
import { cardScore } from "@/lib/client/games/rounds";
import type { TableState } from "@/lib/client/table/table";
import { tourHole } from "@/lib/client/table/tour-hole";
import { wasHelped } from "@/lib/engine/medal";
import type { Move } from "@/lib/engine/move";
import { statusOf } from "@/lib/engine/position";
import { t } from "@/lib/messages/table";
import type { Tool } from "../table/toolbar";
import { boardKeys, type KeyActions } from "../table/use-keys";
import type { Seat } from "./use-seat";

export type Prompt =
  | { name: "new-game" | "keys" | "lines" }
  | { name: "help"; unranks: boolean; marks: boolean; caps: boolean; action(): void };

type ActionName =
  "undo" | "redo" | "hint" | "caddie" | "goBackToWin" | "restart" | "newGame" | "chooseLine" | "listKeys";
export type PlayActions = Record<ActionName, () => void>;

export function playActions(seat: Seat | null, prompt: (prompt: Prompt) => void): PlayActions {
  /** Asks first, if the move would give up the daily's ranking, mark a challenge's result as helped, or cap a medal. */
  function guarded(move: Move, action: () => void): void {
    const game = seat?.table.state.get()?.game;
    if (!game) return action();
    const unranks = !seat.unranked.has(game.id) && givesUpRanking(game, move);
    const marks = !!seat.challenge.get()?.isMarkedBy(game, move);
    const isForMedal = tourHole.get()?.isHelpFree === false || seat.catchingUp.has(game.id);
    const caps = move === "h" && isForMedal && !wasHelped(game);
    if (unranks || marks || caps) prompt({ name: "help", unranks, marks, caps, action });
    else action();
  }
  return {
    undo: () => guarded("u", () => seat?.table.move("u")),
    redo: () => seat?.table.redo(),
    hint: () => guarded("h", () => seat?.table.hint()),
    caddie: () => guarded("h", () => seat?.table.caddie()),
    goBackToWin: () => guarded("h", () => seat?.table.goBackToWin()),
    restart() {
      const state = seat?.table.state.get();
      if (!seat || !state) return;
      const [{ game }, { move, position }] = [state, state.replay.step];
      const isCatchingUp = seat.catchingUp.has(game.id);
      // A match has recorded its hole, and help caps a game's medal for good, so another try is a new game.
      if (game.match || ((isCatchingUp || tourHole.get()) && !game.round && wasHelped(game)))
        seat.dealer.playAgain(game, isCatchingUp);
      else if (descriptorOf(game).isCarded && cardScore(game) !== null) seat.table.say({ code: "already-on-card" });
      else if (statusOf(position) === "won") seat.dealer.playAgain(game, isCatchingUp);
      else if (move === null || move === "r") seat.table.say({ code: "at-start" });
      else guarded("r", () => seat.table.move("r"));
    },
    newGame: () => prompt({ name: "new-game" }),
    chooseLine: () => prompt({ name: "lines" }),
    listKeys: () => prompt({ name: "keys" }),
  };
}

const isOpen = ({ game, replay }: TableState): boolean =>
  game.conceded === null && statusOf(replay.step.position) !== "won";

const TOOLS = [
  {
    name: "undo",
    shortcut: "U",
    isUsable: (state: TableState) => isOpen(state) && state.replay.step.move !== null,
  },
  {
    name: "redo",
    shortcut: "Y",
    isUsable: (state: TableState) => isOpen(state) && state.replay.undone !== null,
  },
  { name: "hint", shortcut: "H", isUsable: isOpen },
  { name: "restart", shortcut: "R", isUsable: ({ game }: TableState) => game.conceded === null },
  { name: "newGame", shortcut: "N" },
] as const;

export const playTools = (actions: PlayActions): Tool<TableState>[] =>
  TOOLS.map(({ name, ...tool }) => ({
    ...tool,
    icon: name,
    label: t(`tool.${name}.label`),
    title: t(`tool.${name}.title`),
    onPress: actions[name],
  }));

export function playKeys(seat: Seat | null, actions: PlayActions): KeyActions {
  return {
    ...boardKeys(seat?.table),
    b: () => seat?.table.goBack(),
    u: actions.undo,
    y: actions.redo,
    h: actions.hint,
    c: actions.caddie,
    r: actions.restart,
    n: actions.newGame,
    "?": actions.listKeys,
  };
}
