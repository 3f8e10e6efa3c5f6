import type { MatchPlayer, MatchSummary } from "@/lib/api/matches";
import { leaders } from "@/lib/client/match/standings";
import { isolate } from "@/lib/messages/formats";
import { sayWhoIsAhead } from "@/lib/messages/match";
import { t } from "@/lib/messages/t";

/** A name that tells a player from the others, and is the same on everyone's screen. */
export function nameIn({ players }: MatchSummary, { seat }: Pick<MatchPlayer, "seat">): string {
  const names = players.map(({ name, bot }, index) =>
    bot ? t(`botNames.${bot}`) : (name ?? t("match.unnamed", { place: index + 1 })),
  );
  const place = players.findIndex((player) => player.seat === seat);
  const count = names.slice(0, place + 1).filter((name) => name === names[place]).length;
  return count > 1 ? t("match.namesake", { name: names[place], number: count }) : names[place];
}

export const nameOrYou = (match: MatchSummary, player: MatchPlayer): string =>
  player.isYou ? t("match.you") : nameIn(match, player);

/** Who is ahead after some holes, or has won after them all. */
export function describeLead(match: MatchSummary, holes: number): string {
  const first = leaders(match, holes);
  const others = first.filter(({ isYou }) => !isYou).map((player) => nameIn(match, player));
  return sayWhoIsAhead(holes === match.holes ? "win" : "lead", others.length < first.length, others);
}

export function describeRival(match: MatchSummary, rival: MatchPlayer): string {
  const [name, score] = [nameIn(match, rival), rival.scores[match.hole - 1]];
  if (rival.hasLeft) return t("matchPlay.rivalLeft", { name: isolate(name) });
  if (score === null) return t("matchPlay.rivalPlaying", { name: isolate(name), cards: rival.cardsLeft });
  const isConceded = rival.conceded.includes(match.hole);
  return t(isConceded ? "matchPlay.rivalConceded" : "matchPlay.rivalEnded", { name: isolate(name), score });
}
