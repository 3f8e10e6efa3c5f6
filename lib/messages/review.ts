// The review of a game. It may be a friend's, so only the sentences that are given a player say whose.
import { type Card, rankOf } from "../engine/card";
import type { CardMove } from "../engine/move";
import type { Position } from "../engine/position";
import { cardName, movePhrase, rankName } from "./cards";
import { inTenths, sentences, withCommas } from "./formats";
import { t } from "./t";

/** The `{cost}` of other sentences: "about 1.5 strokes". */
export const costPhrase = ({ lost, exact }: { lost: number; exact: boolean }): string =>
  t(exact ? "finding.exactCost" : "finding.roughCost", { strokes: inTenths(lost) });

/** In whole strokes that add up. `player` is left out for the reader's own game. */
export function splitScore(
  review: { score: number; expected: number; lost: number; givenUp: number },
  player?: string,
): string {
  const { score } = review;
  const [expected, lost] = [Math.round(review.expected), Math.round(review.lost)];
  const luck = score - expected - lost;
  return sentences(
    player === undefined ? t("finding.youScored", { score }) : t("finding.theyScored", { player, score }),
    t("finding.expected", { score: expected }),
    t(player === undefined ? "finding.yourSplit" : "finding.theirSplit", {
      conceded: review.givenUp > 0,
      choices: lost > 0 ? "cost" : review.lost > 0 ? "slight" : "free",
      lost,
      cards: luck > 0 ? "cost" : luck < 0 ? "saved" : "even",
      luck: Math.abs(luck),
    }),
  );
}

/** What the order of the stock allowed. `fatal` is the move after which no win was left. */
export function hindsight(
  score: number,
  best: number,
  fatal: { index: number; wasUnlucky: boolean; position: Position; move: CardMove } | null,
): string {
  if (score <= 0) return score <= best ? t("finding.perfect") : t("finding.won", { best });
  if (!fatal) return best > 0 ? t("finding.unwinnable", { best }) : t("finding.stillWinnable");
  return sentences(
    t("finding.fatal", { number: fatal.index + 1, move: movePhrase(fatal.position, fatal.move) }),
    t(fatal.wasUnlucky ? "finding.unlucky" : "finding.avoidable"),
  );
}

/** Says from which move the costs are exact. */
export function describeMethod(decisions: readonly { index: number; exact: boolean }[]): string {
  const first = decisions.find(({ exact }) => exact);
  return first ? t("finding.methodUntil", { number: first.index + 1 }) : t("finding.method");
}

export const describeRun = (cards: readonly Card[]): string =>
  withCommas(cards.map((card) => rankName(rankOf(card)))) || t("moment.drawAtOnce");

export const speakRun = (cards: readonly Card[], moves: string): string =>
  withCommas(cards.map((card, index) => t("moment.fromColumn", { card: cardName(card), column: moves[index] }))) ||
  t("moment.drawAtOnce");

/** What conceding cost, and that nothing else cost much where that is so. Empty when only the mistakes need showing. */
export function describeCosts(givenUp: number, mistakes: number): string {
  const isConceded = givenUp > 0;
  return sentences(
    isConceded && t("finding.givenUp", { lost: inTenths(givenUp) }),
    mistakes === 0 && t(isConceded ? "finding.noOtherMistakes" : "finding.noMistakes"),
  );
}
