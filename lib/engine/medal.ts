import { PAR } from "./position";
import { type GameLogs, resultOf } from "./result";

/** From the least to the greatest. */
export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

/** Gold is for a deal's best possible score, silver for a win, and bronze for par or better. */
export function medalFor(score: number, best: number): Medal | null {
  if (score <= best) return "gold";
  if (score <= 0) return "silver";
  return score <= PAR ? "bronze" : null;
}

export const wasHelped = ({ lines }: Pick<GameLogs, "lines">): boolean => lines.some((line) => line.includes("h"));

/** Where no ranking is at stake, Undo and Restart cost nothing. A game in which help was shown earns bronze at most. */
export function medalEarned(game: GameLogs, { best }: { best: number }): Medal | null {
  const { lowest } = resultOf(game);
  const medal = lowest === null ? null : medalFor(lowest, best);
  return medal && wasHelped(game) ? "bronze" : medal;
}

export const betterMedal = (a: Medal | null | undefined, b: Medal | null | undefined): Medal | null =>
  MEDALS.findLast((medal) => medal === a || medal === b) ?? null;
