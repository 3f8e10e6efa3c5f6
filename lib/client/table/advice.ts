import type { CardMove } from "../../engine/move";
import type { Position } from "../../engine/position";
import type { MoveChance } from "../../solver/caddie";
import type { Hint } from "../../solver/hint";
import { count, describeMove, formatChance, formatScore } from "../wording";

/** Help on show at the table. */
export interface Advice {
  text: string;
  /** The moves to point at, in order. */
  moves: CardMove[];
  /** How many moves back the game could still be won, when it cannot now. */
  undos?: number;
}

export function adviceFromHint(position: Position, hint: Hint): Advice {
  if (hint.kind === "move") return { text: `To win, ${describeMove(position, hint.move)}.`, moves: [hint.move] };
  if (hint.kind === "go-back") {
    return {
      text: `This game can no longer be won. The last chance was ${count(hint.undos, "move")} ago.`,
      moves: [],
      undos: hint.undos,
    };
  }
  if (hint.move === null) return { text: "This deal cannot be won, however it is played.", moves: [] };
  return {
    text: `This deal cannot be won. To score ${formatScore(hint.best)}, ${describeMove(position, hint.move)}.`,
    moves: [hint.move],
  };
}

export function adviceFromCaddie(position: Position, advice: MoveChance | null): Advice {
  if (advice === null) return { text: "There is no move left to advise on.", moves: [] };
  const { move, run, chance } = advice;
  const plan = run.length > 1 ? `, for a run of ${run.length}` : "";
  return {
    text: `No peeking: ${describeMove(position, move)}${plan}. Chance to win: ${formatChance(chance)}.`,
    moves: [...(run || move)] as CardMove[],
  };
}
