import { ACE, KING, RANK_CODES } from "../../engine/card";
import { MAX_DEAL_NUMBER } from "../../engine/deal-number";
import { columnOf } from "../../engine/move";
import { exposedCard } from "../../engine/position";
import { ranksThatFit, type Rules } from "../../engine/rules";
import type * as en from "../en";
import { formatScore, plural } from "./format";
import { bareCard, bareRank, isFeminine, theCard } from "./grammar";

// Each follows the word "reglas".
export const RULE_NAMES: typeof en.RULE_NAMES = { strict: "Estrictas", queens: "Reina sobre Rey", wrap: "Cíclicas" };
export const DIFFICULTY_NAMES: typeof en.DIFFICULTY_NAMES = { easy: "Fácil", medium: "Medio", hard: "Difícil" };
export const LEVEL_NAMES: typeof en.LEVEL_NAMES = { beginner: "Inicial", ...DIFFICULTY_NAMES };
export const DEAL_NUMBER_RANGE: typeof en.DEAL_NUMBER_RANGE = `un entero de 1 a ${MAX_DEAL_NUMBER}`;
export const BAD_DEAL_NUMBER: typeof en.BAD_DEAL_NUMBER = `El número de mano es ${DEAL_NUMBER_RANGE}.`;

export const rankName: typeof en.rankName = (rank) => bareRank(rank);
export const cardName: typeof en.cardName = (card) => bareCard(card);
export const cardCount: typeof en.cardCount = (amount) => plural(amount, { one: "# carta", other: "# cartas" });

export const aRank: typeof en.aRank = (rank) => `${isFeminine(rank) ? "una" : "un"} ${rankName(rank)}`;

export const whatFits: typeof en.whatFits = (rules, wasteRank) =>
  ranksThatFit(rules, wasteRank).map(aRank).join(" o ") || "nada";

const takes = (rules: Rules, rank: number): string =>
  `Sobre ${aRank(rank)} ${ranksThatFit(rules, rank).length === 0 ? "no va" : "va"} ${whatFits(rules, rank)}.`;

export const ruleSummary: typeof en.ruleSummary = (rules) => `${takes(rules, KING)} ${takes(rules, ACE)}`;

// An infinitive, which serves both advice and the review.
export const movePhrase: typeof en.movePhrase = (position, move) => {
  if (move === "d") return "robar del mazo";
  return `jugar ${theCard(exposedCard(position, columnOf(move))!)} de la columna ${move}`;
};

export const explainRefusal: typeof en.explainRefusal = (refusal) => {
  switch (refusal.code) {
    case "already-won":
      return "La partida ya está ganada.";
    case "nothing-to-undo":
      return "No hay nada que deshacer.";
    case "stock-empty":
      return "El mazo está vacío.";
    case "no-such-move":
      return "Esa jugada no existe.";
    case "column-empty":
      return `La columna ${refusal.column + 1} está vacía.`;
    case "does-not-fit": {
      const { rules, wasteRank } = refusal;
      const where = wasteRank === KING || wasteRank === ACE ? ` con reglas ${RULE_NAMES[rules]}` : "";
      const what = ranksThatFit(rules, wasteRank).length === 0 ? "no va nada" : `solo va ${whatFits(rules, wasteRank)}`;
      return `Sobre ${aRank(wasteRank)} ${what}${where}.`;
    }
  }
};

export const boardText: typeof en.boardText = {
  column(column, exposed, isPlayable) {
    if (exposed === undefined) return `Columna ${column + 1}: vacía`;
    return `Columna ${column + 1}: ${cardName(exposed)}${isPlayable ? ", se puede jugar" : ""}`;
  },
  wholeColumn: (column, cards) =>
    `Columna ${column + 1}: ${cards.map(cardName).reverse().join(", luego ") || "vacía"}.`,
  waste: (card) => `Descarte: ${cardName(card)}`,
  stock: ({ stockLeft }) => `Mazo: ${plural(stockLeft, { one: "queda # carta", other: "quedan # cartas" })}`,
  // "O" becomes "u" before "ocho".
  fits: (ranks) =>
    ranks
      .map((rank) => RANK_CODES[rank].replace("T", "10"))
      .join(" o ")
      .replace(" o 8", " u 8") || "Nada encaja",
  run: (length) => `Cadena de ${length}`,
};

export const playbackText: typeof en.playbackText = {
  bestRoute: "Mejor ruta",
  move: (index, position, move) => `Jugada ${index + 1}: ${movePhrase(position, move)}.`,
  routeEnds: (score) => `La ruta termina con una puntuación de ${formatScore(score)}.`,
  previous: "Jugada anterior",
  next: "Jugada siguiente",
  play: "Reproducir",
  pause: "Pausar",
  movesMade: "Jugadas hechas",
  progress: (index, length) => (index < length ? `${index + 1} / ${length}` : "Fin"),
};
