// Cards, rule sets and moves, by name.
import { ACE, type Card, KING, RANK_CODES, rankOf, suitOf } from "../engine/card";
import { type CardMove, columnOf } from "../engine/move";
import { exposedCard, type Position } from "../engine/position";
import type { Refusal } from "../engine/refusal";
import { ranksThatFit, type Rules } from "../engine/rules";
import { t } from "./table";

const SUITS = ["clubs", "diamonds", "hearts", "spades"] as const;

export const ruleName = (rules: Rules): string => t(`ruleNames.${rules}`);

/** As a card shows it, in every language: A, 2 to 10, J, Q or K. */
export const rankLabel = (rank: number): string => RANK_CODES[rank].replace("T", "10");
export const rankName = (rank: number): string => t("cards.rank", { rank: rankLabel(rank) });
export const cardName = (card: Card): string =>
  t("cards.name", { rankName: rankName(rankOf(card)), suit: t(`cards.suits.${SUITS[suitOf(card)]}`) });

/** The values for a sentence that names a rank. It shows `rankName`, and picks its articles by `rank`. */
export const aboutRank = (rank: number): { rank: string; rankName: string } => ({
  rank: rankLabel(rank),
  rankName: rankName(rank),
});

export const aboutCard = (card: Card): { card: string; rank: string; rankName: string } => ({
  card: cardName(card),
  ...aboutRank(rankOf(card)),
});

/** The values for a sentence's second card. */
export const aboutOther = (card: Card): { other: string; otherRank: string } => ({
  other: cardName(card),
  otherRank: rankLabel(rankOf(card)),
});

/** At most two ranks fit any other. */
export const either = ([first, second]: string[]): string | undefined =>
  second ? t("cards.either", { first, second }) : first;

/** "a 6 or an 8". Taken from the engine, so the help cannot disagree with the game. */
export const whatFits = (rules: Rules, wasteRank: number): string | undefined =>
  either(ranksThatFit(rules, wasteRank).map((rank) => t("cards.aRank", aboutRank(rank))));

/** The `{move}` of other sentences: "draw from the stock", "play the 7 of spades from column 4". */
export const movePhrase = (position: Position, move: CardMove): string =>
  move === "d"
    ? t("cards.draw")
    : t("cards.play", { ...aboutCard(exposedCard(position, columnOf(move))!), column: move });

export function explainRefusal(refusal: Refusal): string {
  if (refusal.code === "column-empty") return t("refusal.column-empty", { column: refusal.column + 1 });
  if (refusal.code !== "does-not-fit") return t(`refusal.${refusal.code}`);
  const { wasteRank } = refusal;
  const [rules, fits] = [ruleName(refusal.rules), whatFits(refusal.rules, wasteRank)];
  if (!fits) return t("refusal.nothingOnKing", { rules });
  if (wasteRank === KING) return t("refusal.onKing", { fits, rules });
  if (wasteRank === ACE) return t("refusal.onAce", { fits, rules });
  return t("refusal.onRank", { fits, ...aboutRank(wasteRank) });
}
