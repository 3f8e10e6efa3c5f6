import type { MatchPlayer, MatchSummary } from "@/lib/api/matches";
import { leaders } from "@/lib/client/match/standings";
import { sayWhoIsAhead } from "@/lib/messages/match";
import { listedName, nameAmong, type Person } from "@/lib/messages/people";
import { t } from "@/lib/messages/t";

type Seated = Pick<MatchPlayer, "seat" | "name" | "isYou" | "bot">;

export const personOf = ({ seat, name, isYou, bot }: Seated): Person => ({
  number: seat,
  name: bot ? t(`botNames.${bot}`) : name,
  isYou,
});

export const peopleIn = ({ players }: MatchSummary): Person[] => players.map(personOf);

export const nameIn = (match: MatchSummary, player: Seated): string => nameAmong(peopleIn(match), personOf(player));

export const listedIn = (match: MatchSummary, player: Seated): string => listedName(peopleIn(match), personOf(player));

/** Who is ahead after some holes, or has won after them all. */
export function describeLead(match: MatchSummary, holes: number): string {
  const first = leaders(match, holes);
  const others = first.filter(({ isYou }) => !isYou).map((player) => nameIn(match, player));
  return sayWhoIsAhead(holes === match.holes ? "win" : "lead", others.length < first.length, others);
}

export function describeRival(match: MatchSummary, rival: MatchPlayer, hole: number): string {
  const [name, score] = [nameIn(match, rival), rival.scores[hole - 1]];
  if (rival.hasLeft) return t("matchPlay.rivalLeft", { name });
  if (score === null && rival.isAway) return t("matchPlay.rivalAway", { name });
  if (score === null) return t("matchPlay.rivalPlaying", { name, cards: rival.cardsLeft });
  const isConceded = rival.conceded.includes(hole);
  return t(isConceded ? "matchPlay.rivalConceded" : "matchPlay.rivalEnded", { name, score });
}
