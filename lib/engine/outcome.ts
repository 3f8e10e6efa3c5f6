import { cardsLeft, scoreOf, type Status, statusOf, stockLeft } from "./position";
import type { Replay } from "./replay";

export interface Outcome {
  status: Status;
  cardsLeft: number;
  stockLeft: number;
  score: number;
  assisted: boolean;
}

export function lineOutcome({ step: { position }, assisted }: Replay): Outcome {
  return {
    status: statusOf(position),
    cardsLeft: cardsLeft(position),
    stockLeft: stockLeft(position),
    score: scoreOf(position),
    assisted,
  };
}

/** A game's outcome: that of its best won line, or else of the line extended last. */
export function gameOutcome(lines: readonly Replay[], extendedLast: Replay): Outcome {
  const wins = lines.map(lineOutcome).filter(({ status }) => status === "won");
  const outcome = wins.sort((a, b) => a.score - b.score)[0] ?? lineOutcome(extendedLast);
  return { ...outcome, assisted: outcome.assisted || lines.length > 1 };
}
