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

/** A game's outcome from those of its lines: that of its best win, or else of the line extended last. */
export function combineOutcomes(outcomes: readonly Outcome[], extendedLast: Outcome, lineCount: number): Outcome {
  const wins = outcomes.filter(({ status }) => status === "won");
  const outcome = wins.sort((a, b) => a.score - b.score)[0] ?? extendedLast;
  return { ...outcome, assisted: outcome.assisted || lineCount > 1 };
}

export const gameOutcome = (lines: readonly Replay[], extendedLast: Replay): Outcome =>
  combineOutcomes(lines.map(lineOutcome), lineOutcome(extendedLast), lines.length);

/** A game's first ending from those of its lines. Where devices went different ways the worst stands, so no loss is wiped. */
export function firstScoreOf(lines: readonly { firstScore: number | null }[]): number | null {
  const scores = lines.flatMap(({ firstScore }) => firstScore ?? []);
  return scores.length === 0 ? null : Math.max(...scores);
}
