import { givesUpRanking } from "@/lib/client/games/ranking";
import { cardScore } from "@/lib/client/games/rounds";
import { describeColumn, describeExposed, describeWaste } from "@/lib/client/wording";
import { COLUMNS } from "@/lib/engine/layout";
import { columnMove, type Move } from "@/lib/engine/move";
import { type Position, statusOf } from "@/lib/engine/position";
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
    if (game && givesUpRanking(game, move)) warn(action);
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
      if (state.game.round && cardScore(state.game) !== null)
        seat.table.say("This hole is already on the card.", "refusal");
      else if (statusOf(position) === "won") seat.dealer.playAgain(state.game);
      else if (move === null || move === "r") seat.table.say("The deal is already at its start.", "notice");
      else guarded("r", () => seat.table.move("r"));
    },
    newGame,
  };
}

export function tableKeys(seat: Seat | null, actions: ToolbarActions): KeyActions {
  const draw = (): void => seat?.table.move("d");
  const readOut = (describe: (position: Position) => string) => (): void => {
    const position = seat?.table.state.get()?.replay.step.position;
    if (position) seat.table.say(describe(position), "report");
  };
  const columnKeys = COLUMNS.flatMap((column) => [
    [columnMove(column), () => seat?.table.move(columnMove(column))],
    [`shift+${columnMove(column)}`, readOut((position) => describeColumn(position, column))],
  ]);
  return {
    ...Object.fromEntries(columnKeys),
    d: draw,
    space: draw,
    u: actions.undo,
    y: actions.redo,
    h: actions.hint,
    c: actions.caddie,
    r: actions.restart,
    n: actions.newGame,
    e: readOut(describeExposed),
    w: readOut(describeWaste),
  };
}
