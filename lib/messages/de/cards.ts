import type * as en from "../en";
import { ACE, KING, RANK_CODES, rankOf, suitOf } from "../../engine/card";
import { MAX_DEAL_NUMBER } from "../../engine/deal-number";
import { columnOf } from "../../engine/move";
import { exposedCard } from "../../engine/position";
import { ranksThatFit } from "../../engine/rules";
import { formatScore, plural } from "./format";
import { oneRank, RANKS, SUITS, theCard } from "./grammar";

// A deal is a "Spiel" and a game a "Partie"; a run is a "Folge" and a streak a "Serie".
export const RULE_NAMES: typeof en.RULE_NAMES = { strict: "Streng", queens: "Dame auf König", wrap: "Rundum" };
export const DIFFICULTY_NAMES: typeof en.DIFFICULTY_NAMES = { easy: "Leicht", medium: "Mittel", hard: "Schwer" };
export const LEVEL_NAMES: typeof en.LEVEL_NAMES = { beginner: "Anfänger", ...DIFFICULTY_NAMES };
export const DEAL_NUMBER_RANGE: typeof en.DEAL_NUMBER_RANGE = `eine ganze Zahl von 1 bis ${MAX_DEAL_NUMBER}`;
export const BAD_DEAL_NUMBER: typeof en.BAD_DEAL_NUMBER = `Eine Spielnummer ist ${DEAL_NUMBER_RANGE}.`;

export const rankName: typeof en.rankName = (rank) => RANKS[rank];
export const cardName: typeof en.cardName = (card) => `${SUITS[suitOf(card)]}-${RANKS[rankOf(card)]}`;
export const cardCount: typeof en.cardCount = (amount) => plural(amount, { one: "# Karte", other: "# Karten" });

export const aRank: typeof en.aRank = (rank) => oneRank(rank, "nominative");

export const whatFits: typeof en.whatFits = (rules, wasteRank) =>
  ranksThatFit(rules, wasteRank).map(aRank).join(" oder ") || "nichts";

export const ruleSummary: typeof en.ruleSummary = (rules) =>
  `Auf einen König passt ${whatFits(rules, KING)}. Auf ein Ass passt ${whatFits(rules, ACE)}.`;

/** An infinitive phrase, so it stands after a colon or in brackets. */
export const movePhrase: typeof en.movePhrase = (position, move) => {
  if (move === "d") return "vom Stapel ziehen";
  return `${theCard(exposedCard(position, columnOf(move))!, "accusative")} aus Spalte ${move} spielen`;
};

export const explainRefusal: typeof en.explainRefusal = (refusal) => {
  switch (refusal.code) {
    case "already-won":
      return "Die Partie ist schon gewonnen.";
    case "nothing-to-undo":
      return "Es gibt nichts zurückzunehmen.";
    case "stock-empty":
      return "Der Stapel ist leer.";
    case "no-such-move":
      return "Diesen Zug gibt es nicht.";
    case "column-empty":
      return `Spalte ${refusal.column + 1} ist leer.`;
    case "does-not-fit": {
      const { rules, wasteRank } = refusal;
      const where = wasteRank === KING || wasteRank === ACE ? ` bei der Regel „${RULE_NAMES[rules]}“` : "";
      const subject = ranksThatFit(rules, wasteRank).length === 0 ? "nichts" : `nur ${whatFits(rules, wasteRank)}`;
      return `Auf ${oneRank(wasteRank, "accusative")} passt${where} ${subject}.`;
    }
  }
};

export const boardText: typeof en.boardText = {
  column(column, exposed, isPlayable) {
    if (exposed === undefined) return `Spalte ${column + 1}: leer`;
    return `Spalte ${column + 1}: ${cardName(exposed)}${isPlayable ? ", spielbar" : ""}`;
  },
  wholeColumn: (column, cards) => `Spalte ${column + 1}: ${cards.map(cardName).reverse().join(", dann ") || "leer"}.`,
  waste: (card) => `Ablage: ${cardName(card)}`,
  stock: ({ stockLeft }) => `Stapel: noch ${cardCount(stockLeft)}`,
  fits: (ranks) => ranks.map((rank) => RANK_CODES[rank].replace("T", "10")).join(" oder ") || "Nichts passt",
  run: (length) => `${length}er-Folge`,
};

export const playbackText: typeof en.playbackText = {
  bestRoute: "Bester Weg",
  move: (index, position, move) => `Zug ${index + 1}: ${movePhrase(position, move)}.`,
  routeEnds: (score) => `Der Weg endet mit einem Score von ${formatScore(score)}.`,
  previous: "Voriger Zug",
  next: "Nächster Zug",
  play: "Abspielen",
  pause: "Pause",
  movesMade: "Gespielte Züge",
  progress: (index, length) => (index < length ? `${index + 1} / ${length}` : "Ende"),
};
