import { descriptorOf, givesUpRanking } from "@/lib/client/games/kinds";
import { cardScore } from "@/lib/client/games/rounds";
import type { Reading } from "@/lib/client/table/remarks";
import { COLUMNS } from "@/lib/engine/layout";
import { type CardMove, columnMove, type Move } from "@/lib/engine/move";
import { statusOf } from "@/lib/engine/position";
import type { ToolbarActions } from "./toolbar";
import type { KeyActions } from "./use-keys";
import type { Seat } from "./use-table";

interface Prompts {
  newGame(): void;
  /** Asks before an action that would give up the daily's ranking. */
  warn(action: () => void): void;
}

export function tableActions(seat: Seat | null, { newGame, warn }: Prompts): ToolbarActions {
  function guarded(move: Move, action: () => void): void {
    const game = seat?.table.state.get()?.game;
    if (game && !seat.unranked.has(game.id) && givesUpRanking(game, move)) warn(action);
    else action();
  }
  return {
    undo: () => guarded("u", () => seat?.table.move("u")),
    redo: () => seat?.table.redo(),
    hint: () => guarded("h", () => seat?.table.hint()),
    caddie: () => guarded("h", () => seat?.table.caddie()),
    restart() {
      const state = seat?.table.state.get();
      if (!seat || !state) return;
      const { move, position } = state.replay.step;
      // A match has recorded its hole, so another try is a new game.
      if (state.game.match) seat.dealer.playAgain(state.game);
      else if (descriptorOf(state.game).isCarded && cardScore(state.game) !== null)
        seat.table.say({ code: "already-on-card" });
      else if (statusOf(position) === "won") seat.dealer.playAgain(state.game);
      else if (move === null || move === "r") seat.table.say({ code: "at-start" });
      else guarded("r", () => seat.table.move("r"));
    },
    newGame,
  };
}

interface Playable {
  move(move: CardMove): void;
  say(remark: Reading): void;
}

/** The keys that play a board, and read it out. */
export function boardKeys(board: Playable | undefined): KeyActions {
  const draw = (): void => board?.move("d");
  const columnKeys = COLUMNS.flatMap((column) => [
    [columnMove(column), () => board?.move(columnMove(column))],
    [`shift+${columnMove(column)}`, () => board?.say({ code: "read-column", column })],
  ]);
  return {
    ...Object.fromEntries(columnKeys),
    d: draw,
    space: draw,
    e: () => board?.say({ code: "read-exposed" }),
    w: () => board?.say({ code: "read-waste" }),
  };
}

export function tableKeys(seat: Seat | null, actions: ToolbarActions): KeyActions {
  return {
    ...boardKeys(seat?.table),
    b: () => seat?.table.goBack(),
    u: actions.undo,
    y: actions.redo,
    h: actions.hint,
    c: actions.caddie,
    r: actions.restart,
    n: actions.newGame,
  };
}
