import type { MatchPlayer, MatchSummary } from "../../api/matches";

export const youIn = ({ players }: Pick<MatchSummary, "players">): MatchPlayer => players.find(({ isYou }) => isYou)!;

export const rivalsIn = ({ players }: MatchSummary): MatchPlayer[] => players.filter(({ isYou }) => !isYou);

export const hasEnded = ({ scores }: MatchPlayer, hole: number): boolean => scores[hole - 1] !== null;

/** Counts only the first `holes`, so that nobody is behind for having finished a hole sooner. */
export const totalAfter = ({ scores }: MatchPlayer, holes: number): number =>
  scores.slice(0, holes).reduce<number>((total, score) => total + (score ?? 0), 0);

/** Lowest total first. */
export const ranked = ({ players }: MatchSummary, holes: number): MatchPlayer[] =>
  players.toSorted((a, b) => totalAfter(a, holes) - totalAfter(b, holes));

/** Its bots were stopped when the last person left, so its scores say nothing of who played best. */
export const isAbandoned = ({ players }: MatchSummary): boolean => players.every(({ bot, hasLeft }) => bot || hasLeft);

export function leaders(match: MatchSummary, holes: number): MatchPlayer[] {
  if (isAbandoned(match)) return [];
  const order = ranked(match, holes);
  return order.filter((player) => totalAfter(player, holes) === totalAfter(order[0], holes));
}

/** Those whom a hole cannot end without. */
export function awaited({ players }: MatchSummary, hole: number): MatchPlayer[] {
  const playing = players.filter((player) => !hasEnded(player, hole));
  const isAnyoneHere = players.some(({ bot, hasLeft, isAway }) => !bot && !hasLeft && !isAway);
  return isAnyoneHere ? playing.filter(({ isAway }) => !isAway) : playing;
}

/** Whether the player has a hole to play. */
export const isYourTurn = (match: MatchSummary): boolean =>
  match.status === "playing" && !hasEnded(youIn(match), match.hole);
