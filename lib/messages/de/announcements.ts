import type * as en from "../en";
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
import { cardCount, cardName, movePhrase, rankName, RULE_NAMES } from "./cards";
import { formatChance, formatNumber, formatScore, plural } from "./format";

const wasteIs = ({ waste }: Position): string => `Auf der Ablage liegt ${cardName(waste)}.`;

function change(position: Position, move: Move): string {
  const waste = cardName(position.waste);
  if (move === "d") return `${waste} gezogen. Noch ${stockLeft(position)} im Stapel.`;
  if (!isColumnMove(move)) return `${move === "r" ? "Neu gestartet" : "Zurückgenommen"}. ${wasteIs(position)}`;
  const uncovered = exposedCard(position, columnOf(move));
  return `${waste} gespielt. Spalte ${move} ${uncovered === null ? "ist leer" : `zeigt jetzt ${cardName(uncovered)}`}.`;
}

export const announce: typeof en.announce = {
  opened(position, isResumed) {
    if (statusOf(position) === "won") return "Du hast diese Partie gewonnen.";
    return `${isResumed ? "Partie fortgesetzt" : "Neues Spiel"}, Regel „${RULE_NAMES[position.rules]}“. ${wasteIs(position)}`;
  },
  caughtUp: (position) =>
    `Anderswo gespielte Züge übernommen. ${statusOf(position) === "won" ? "Du hast gewonnen." : wasteIs(position)}`,
  moved(position, move) {
    const done = change(position, move);
    const status = statusOf(position);
    if (status === "won") return `${done} Du hast gewonnen, mit einem Score von ${formatScore(scoreOf(position))}.`;
    if (status === "lost")
      return `${done} Kein Zug mehr möglich. Die Partie endet mit ${cardCount(cardsLeft(position))} in den Spalten.`;
    return playableColumns(position).length === 0 ? `${done} Nichts passt.` : done;
  },
  wentBack: (position) => `Von hier aus kannst du gewinnen. ${wasteIs(position)}`,
  exposed(position) {
    const cards = COLUMNS.map((column) => exposedCard(position, column));
    return `Spalten 1 bis 7: ${cards.map((card) => (card === null ? "leer" : rankName(rankOf(card)))).join(", ")}.`;
  },
  waste: (position) =>
    `Ablage: ${cardName(position.waste)}. ${cardCount(stockLeft(position))} im Stapel, ${cardsLeft(position)} in den Spalten.`,
};

export const PLAIN_REMARKS: typeof en.PLAIN_REMARKS = {
  conceded: "Loch aufgegeben.",
  "played-last": "Diese Partie hast du zuletzt gespielt.",
  dealing: "Karten werden gegeben…",
  "at-start": "Das Spiel steht schon am Anfang.",
  "nothing-to-redo": "Es gibt nichts zu wiederholen.",
  "log-full": `Eine Partie hat höchstens ${MAX_MOVES_PER_LINE} Züge. Beginne eine neue, um weiterzuspielen.`,
  "already-on-card": "Dieses Loch steht schon auf der Scorekarte.",
  "no-deal": "Es ließ sich kein Spiel laden. Prüfe deine Verbindung und versuch es noch einmal.",
};

const runPhrase = (position: Position, move: CardMove, run: number): string =>
  `${movePhrase(position, move)}${run > 1 ? `, ${formatNumber(run)}er-Folge` : ""}`;

export const adviceText: typeof en.adviceText = {
  toWin: (position, move) => `Zum Sieg: ${movePhrase(position, move)}.`,
  goBack: (undos) =>
    plural(undos, {
      one: "Die Partie ist nicht mehr zu gewinnen. Die letzte Chance war vor # Zug.",
      other: "Die Partie ist nicht mehr zu gewinnen. Die letzte Chance war vor # Zügen.",
    }),
  unwinnable: (position, move, best) =>
    move === null
      ? "Dieses Spiel ist unlösbar, egal wie du spielst."
      : `Dieses Spiel ist unlösbar. Für Score ${formatScore(best)}: ${movePhrase(position, move)}.`,
  caddieToWin: (position, move, run, chance) =>
    `Auf Sieg: ${runPhrase(position, move, run)}. Chance ohne Spicken: ${formatChance(chance)}.`,
  caddieForScore: (position, move, run, score) =>
    `Für den niedrigsten Score: ${runPhrase(position, move, run)}. Erwartet: etwa ${formatScore(Math.round(score))}.`,
  noMoveLeft: "Es gibt keinen Zug mehr zu empfehlen.",
};
