import type { MatchPlayer, MatchSummary } from "@/lib/api/matches";
import { leaders } from "@/lib/client/match/standings";
import { words } from "@/lib/messages/words";

/** A name that tells a player from the others, and is the same on everyone's screen. */
export function nameIn({ players }: MatchSummary, { seat }: Pick<MatchPlayer, "seat">): string {
  const names = players.map(({ name, bot }, index) =>
    bot ? words.BOT_NAMES[bot] : (name ?? words.matchText.unnamed(index + 1)),
  );
  const place = players.findIndex((player) => player.seat === seat);
  const count = names.slice(0, place + 1).filter((name) => name === names[place]).length;
  return count > 1 ? words.matchText.namesake(names[place], count) : names[place];
}

export const nameOrYou = (match: MatchSummary, player: MatchPlayer): string =>
  player.isYou ? words.matchText.you : nameIn(match, player);

/** Who is ahead after some holes, or has won after them all. */
export function describeLead(match: MatchSummary, holes: number): string {
  const first = leaders(match, holes);
  const others = first.filter(({ isYou }) => !isYou).map((player) => nameIn(match, player));
  return words.resultText[holes === match.holes ? "win" : "lead"](others.length < first.length, others);
}

export function describeRival(match: MatchSummary, rival: MatchPlayer): string {
  const [name, score] = [nameIn(match, rival), rival.scores[match.hole - 1]];
  if (rival.hasLeft) return words.playText.rivalLeft(name);
  if (score === null) return words.playText.rivalPlaying(name, rival.cardsLeft);
  return (rival.conceded.includes(match.hole) ? words.playText.rivalConceded : words.playText.rivalEnded)(name, score);
}
