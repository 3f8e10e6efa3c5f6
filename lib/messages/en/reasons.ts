// Why one run beats another, and the themes that those reasons fall under.
import { rankOf } from "../../engine/card";
import type { Reason, Theme } from "../../engine/reason";
import { aRank, cardCount, cardName, rankName } from "./cards";
import { plural } from "./format";

export function explainReason(reason: Reason): string {
  switch (reason.code) {
    case "missed-win":
      return "There was a run that cleared the whole board.";
    case "king-on-waste":
      return `This put the ${cardName(reason.card)} on the waste, where nothing goes on it, and cut a longer run short.`;
    case "other-card":
      return `The other ${rankName(rankOf(reason.card))}, the ${cardName(reason.card)}, uncovers the ${cardName(reason.uncovers)}, which carries the run on.`;
    case "longer-run":
      return reason.played === 0
        ? `This drew when ${plural(reason.better, { one: "a card", other: "a run of # cards" })} could be played.`
        : `A longer run was there: ${cardCount(reason.better)}, where this took ${reason.played}.`;
    case "stranded":
      return reason.takers === 0
        ? `This spent the last card that could take the ${cardName(reason.card)}.`
        : `This left ${reason.left} ${rankName(rankOf(reason.card))}s, and only ${cardCount(reason.takers)} for them to go on.`;
    case "hard-card":
      return `The ${cardName(reason.card)} goes only on ${aRank(reason.rank)}, and this passed up a chance to clear it.`;
    case "kept-link":
      return `Stopping sooner keeps the ${cardName(reason.card)} as a link: a card still in the stock takes it, and it leads on to the ${cardName(reason.next)}.`;
    case "set-up":
      return `The better run sets up the next draw: ${aRank(reason.rank)} would then start a run of ${reason.better}, against ${reason.played || "none"} after this.`;
    case "empty-column":
      return `Taking the ${cardName(reason.card)} emptied its column, which leaves fewer cards to play after each draw.`;
    case "short-supply":
      return reason.left === 1
        ? `This left the ${cardName(reason.card)} only ${cardCount(reason.takers)} to go on, and the better run takes less of a chance.`
        : `This left ${reason.left} ${rankName(rankOf(reason.card))}s only ${cardCount(reason.takers)} to go on, and the better run has more to spare.`;
    case "tall-column":
      return `The better run takes the ${cardName(reason.card)} from a tallest column. Those are the hardest to clear in time.`;
    case "general":
      return "The better run leaves cards that suit the rest of the stock better. No single card explains it.";
  }
}

export const THEME_NAMES: Record<Theme, string> = {
  "missed-win": "Clear the board",
  "king-on-waste": "Mind the King",
  "other-card": "Pick the right twin",
  "longer-run": "Find the longer run",
  stranded: "Leave nothing stranded",
  "hard-card": "Clear the hard cards",
  "kept-link": "Keep a link",
  "set-up": "Set up the next draw",
  "empty-column": "Keep columns open",
  "short-supply": "Keep cards to spare",
  "tall-column": "Dig the tall column",
};
