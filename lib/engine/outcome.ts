import { cardsLeft, scoreOf, type Status, statusOf, stockLeft } from "./position";
import type { Replay } from "./replay";

/** How the cards lie after a line. What a whole game came to is its `GameResult`. */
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
