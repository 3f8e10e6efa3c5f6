// Cards, rule sets, moves and the board.
import type { BoardView } from "../../engine/board-view";
import { ACE, type Card, KING, RANK_CODES, rankOf, suitOf } from "../../engine/card";
import type { Difficulty, Level } from "../../engine/deal";
import { MAX_DEAL_NUMBER } from "../../engine/deal-number";
import { type CardMove, columnOf } from "../../engine/move";
import { exposedCard, type Position } from "../../engine/position";
import type { Refusal } from "../../engine/refusal";
import { ranksThatFit, type Rules } from "../../engine/rules";
import { formatScore, plural } from "./format";

const RANKS = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" ");
const SUITS = ["clubs", "diamonds", "hearts", "spades"];

export const RULE_NAMES: Record<Rules, string> = { strict: "Strict", queens: "Queens on Kings", wrap: "Wrap" };
export const DIFFICULTY_NAMES: Record<Difficulty, string> = { easy: "Easy", medium: "Medium", hard: "Hard" };
export const LEVEL_NAMES: Record<Level, string> = { beginner: "Beginner", ...DIFFICULTY_NAMES };
export const DEAL_NUMBER_RANGE = `a whole number from 1 to ${MAX_DEAL_NUMBER}`;
export const BAD_DEAL_NUMBER = `A deal number is ${DEAL_NUMBER_RANGE}.`;

export const rankName = (rank: number): string => RANKS[rank];
export const cardName = (card: Card): string => `${RANKS[rankOf(card)]} of ${SUITS[suitOf(card)]}`;
export const cardCount = (amount: number): string => plural(amount, { one: "# card", other: "# cards" });

/** "an Ace", "a 7", "an 8". */
export const aRank = (rank: number): string => `${/^[A8]/.test(RANKS[rank]) ? "an" : "a"} ${RANKS[rank]}`;

/** What may go on a rank. Taken from the engine, so the help cannot disagree with the game. */
export const whatFits = (rules: Rules, wasteRank: number): string =>
  ranksThatFit(rules, wasteRank).map(aRank).join(" or ") || "nothing";

export const ruleSummary = (rules: Rules): string =>
  `A King takes ${whatFits(rules, KING)}. An Ace takes ${whatFits(rules, ACE)}.`;

/** For the catalogue's own sentences: "draw from the stock", "play the 7 of spades from column 4". */
export function movePhrase(position: Position, move: CardMove): string {
  if (move === "d") return "draw from the stock";
  return `play the ${cardName(exposedCard(position, columnOf(move))!)} from column ${move}`;
}

export function explainRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case "already-won":
      return "The game is already won.";
    case "nothing-to-undo":
      return "There is nothing to take back.";
    case "stock-empty":
      return "The stock is empty.";
    case "no-such-move":
      return "There is no such move.";
    case "column-empty":
      return `Column ${refusal.column + 1} is empty.`;
    case "does-not-fit": {
      const { rules, wasteRank } = refusal;
      const where = wasteRank === KING || wasteRank === ACE ? ` under ${RULE_NAMES[rules]} rules` : "";
      const subject = ranksThatFit(rules, wasteRank).length === 0 ? "Nothing" : `Only ${whatFits(rules, wasteRank)}`;
      return `${subject} goes on ${aRank(wasteRank)}${where}.`;
    }
  }
}

export const boardText = {
  column(column: number, exposed: Card | undefined, isPlayable: boolean): string {
    if (exposed === undefined) return `Column ${column + 1}: empty`;
    return `Column ${column + 1}: ${cardName(exposed)}${isPlayable ? ", playable" : ""}`;
  },
  /** `cards` runs from buried to exposed. */
  wholeColumn: (column: number, cards: readonly Card[]): string =>
    `Column ${column + 1}: ${cards.map(cardName).reverse().join(", then ") || "empty"}.`,
  waste: (card: Card): string => `Waste: ${cardName(card)}`,
  stock: ({ stockLeft }: BoardView): string => `Stock: ${cardCount(stockLeft)} left`,
  fits: (ranks: readonly number[]): string =>
    ranks.map((rank) => RANK_CODES[rank].replace("T", "10")).join(" or ") || "Nothing fits",
  run: (length: number): string => `Run of ${length}`,
};

export const playbackText = {
  bestRoute: "Best route",
  move: (index: number, position: Position, move: CardMove): string =>
    `Move ${index + 1}: ${movePhrase(position, move)}.`,
  routeEnds: (score: number): string => `The route ends with a score of ${formatScore(score)}.`,
  previous: "Previous move",
  next: "Next move",
  play: "Play",
  pause: "Pause",
  movesMade: "Moves made",
  progress: (index: number, length: number): string => (index < length ? `${index + 1} / ${length}` : "End"),
};
