import { rankOf } from "../../engine/card";
import { COLUMNS } from "../../engine/layout";
import { type CardMove, columnOf, isColumnMove, MAX_MOVES_PER_LINE, type Move } from "../../engine/move";
import {
  cardsLeft,
  exposedCard,
  playableColumns,
  type Position,
  scoreOf,
  statusOf,
  stockLeft,
} from "../../engine/position";
import type * as en from "../en";
import { cardCount, cardName, movePhrase, rankName, RULE_NAMES } from "./cards";
import { formatChance, formatNumber, formatScore, plural } from "./format";
import { theCard } from "./grammar";

const wasteIs = ({ waste }: Position): string => `En el descarte está ${theCard(waste)}.`;

function change(position: Position, move: Move): string {
  const waste = theCard(position.waste);
  if (move === "d")
    return `Robaste ${waste}. ${plural(stockLeft(position), { one: "Queda #", other: "Quedan #" })} en el mazo.`;
  if (!isColumnMove(move)) return `${move === "r" ? "Partida reiniciada" : "Jugada deshecha"}. ${wasteIs(position)}`;
  const uncovered = exposedCard(position, columnOf(move));
  return `Jugaste ${waste}. La columna ${move} ${uncovered === null ? "está vacía" : `muestra ahora ${theCard(uncovered)}`}.`;
}

export const announce: typeof en.announce = {
  opened(position, isResumed) {
    if (statusOf(position) === "won") return "Ganaste esta partida.";
    return `${isResumed ? "Partida reanudada" : "Nueva mano"}, reglas ${RULE_NAMES[position.rules]}. ${wasteIs(position)}`;
  },
  caughtUp: (position) =>
    `Se añadieron las jugadas hechas en otro lugar. ${statusOf(position) === "won" ? "Ganaste." : wasteIs(position)}`,
  moved(position, move) {
    const done = change(position, move);
    const status = statusOf(position);
    if (status === "won") return `${done} Ganaste, con una puntuación de ${formatScore(scoreOf(position))}.`;
    if (status === "lost")
      return `${done} No quedan jugadas. La partida termina con ${cardCount(cardsLeft(position))} en las columnas.`;
    return playableColumns(position).length === 0 ? `${done} Nada encaja.` : done;
  },
  wentBack: (position) => `Desde aquí puedes ganar. ${wasteIs(position)}`,
  exposed(position) {
    const cards = COLUMNS.map((column) => exposedCard(position, column));
    return `Columnas 1 a 7: ${cards.map((card) => (card === null ? "vacía" : rankName(rankOf(card)))).join(", ")}.`;
  },
  waste: (position) =>
    `Descarte: ${cardName(position.waste)}. ${cardCount(stockLeft(position))} en el mazo, ${cardsLeft(position)} en las columnas.`,
};

export const PLAIN_REMARKS: typeof en.PLAIN_REMARKS = {
  conceded: "Hoyo abandonado.",
  "played-last": "Esta es la última partida que jugaste.",
  dealing: "Repartiendo…",
  "at-start": "La mano ya está en su inicio.",
  "nothing-to-redo": "No hay nada que rehacer.",
  "log-full": `Una partida admite hasta ${MAX_MOVES_PER_LINE} jugadas. Empieza otra para seguir.`,
  "already-on-card": "Este hoyo ya está en la tarjeta.",
  "no-deal": "No se pudo obtener una mano. Revisa tu conexión y reinténtalo.",
};

const runPhrase = (position: Position, move: CardMove, run: number): string =>
  `${movePhrase(position, move)}${run > 1 ? ` (cadena de ${formatNumber(run)})` : ""}`;

export const adviceText: typeof en.adviceText = {
  toWin: (position, move) => `Para ganar: ${movePhrase(position, move)}.`,
  goBack: (undos) =>
    plural(undos, {
      one: "Esta partida ya no se puede ganar. La última ocasión fue hace # jugada.",
      other: "Esta partida ya no se puede ganar. La última ocasión fue hace # jugadas.",
    }),
  unwinnable: (position, move, best) =>
    move === null
      ? "Esta mano no se puede ganar, se juegue como se juegue."
      : `Esta mano no se puede ganar. Para hacer ${formatScore(best)}: ${movePhrase(position, move)}.`,
  caddieToWin: (position, move, run, chance) =>
    `Para ganar: ${runPhrase(position, move, run)}. Probabilidad, sin espiar: ${formatChance(chance)}.`,
  caddieForScore: (position, move, run, score) =>
    `Para puntuar lo mínimo: ${runPhrase(position, move, run)}. Harás cerca de ${formatScore(Math.round(score))}.`,
  noMoveLeft: "No quedan jugadas que aconsejar.",
};
