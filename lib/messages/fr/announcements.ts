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

const wasteIs = ({ waste }: Position): string => `Sur la défausse : ${cardName(waste)}.`;

function change(position: Position, move: Move): string {
  const waste = theCard(position.waste);
  if (move === "d") return `Vous piochez ${waste}. Il reste ${cardCount(stockLeft(position))} dans la pioche.`;
  if (!isColumnMove(move)) return `${move === "r" ? "Retour au début" : "Coup annulé"}. ${wasteIs(position)}`;
  const uncovered = exposedCard(position, columnOf(move));
  return `Vous jouez ${waste}. La colonne ${move} ${uncovered === null ? "est vide" : `montre maintenant ${theCard(uncovered)}`}.`;
}

export const announce: typeof en.announce = {
  opened(position, isResumed) {
    if (statusOf(position) === "won") return "Vous avez gagné cette partie.";
    return `${isResumed ? "Reprise de la partie" : "Nouvelle donne"}, règle ${RULE_NAMES[position.rules]}. ${wasteIs(position)}`;
  },
  caughtUp: (position) =>
    `Coups joués ailleurs récupérés. ${statusOf(position) === "won" ? "Vous avez gagné." : wasteIs(position)}`,
  moved(position, move) {
    const done = change(position, move);
    const status = statusOf(position);
    if (status === "won") return `${done} Vous avez gagné, avec un score de ${formatScore(scoreOf(position))}.`;
    if (status === "lost")
      return `${done} Plus aucun coup possible. La partie se termine avec ${cardCount(cardsLeft(position))} dans les colonnes.`;
    return playableColumns(position).length === 0 ? `${done} Rien à jouer.` : done;
  },
  wentBack: (position) => `D’ici, vous pouvez gagner. ${wasteIs(position)}`,
  exposed(position) {
    const cards = COLUMNS.map((column) => exposedCard(position, column));
    return `Colonnes 1 à 7 : ${cards.map((card) => (card === null ? "vide" : rankName(rankOf(card)))).join(", ")}.`;
  },
  waste: (position) =>
    `Défausse : ${cardName(position.waste)}. ${cardCount(stockLeft(position))} dans la pioche, ${cardsLeft(position)} dans les colonnes.`,
};

export const PLAIN_REMARKS: typeof en.PLAIN_REMARKS = {
  conceded: "Trou concédé.",
  "played-last": "Voici la dernière partie que vous avez jouée.",
  dealing: "Distribution…",
  "at-start": "La donne est déjà à son début.",
  "nothing-to-redo": "Il n’y a rien à rétablir.",
  "log-full": `Une partie est limitée à ${MAX_MOVES_PER_LINE} coups. Lancez-en une autre pour continuer.`,
  "already-on-card": "Ce trou est déjà sur la carte de score.",
  "no-deal": "Impossible d’obtenir une donne. Vérifiez la connexion et réessayez.",
};

const runPhrase = (position: Position, move: CardMove, run: number): string =>
  `${movePhrase(position, move)}${run > 1 ? ` (suite de ${formatNumber(run)})` : ""}`;

export const adviceText: typeof en.adviceText = {
  toWin: (position, move) => `Pour gagner : ${movePhrase(position, move)}.`,
  goBack: (undos) =>
    plural(undos, {
      one: "Cette partie n’est plus gagnable. Elle l’était encore il y a # coup.",
      other: "Cette partie n’est plus gagnable. Elle l’était encore il y a # coups.",
    }),
  unwinnable: (position, move, best) =>
    move === null
      ? "Cette donne est ingagnable, quoi que l’on joue."
      : `Cette donne est ingagnable. Pour faire ${formatScore(best)} : ${movePhrase(position, move)}.`,
  caddieToWin: (position, move, run, chance) =>
    `Pour gagner : ${runPhrase(position, move, run)}. Chances, sans voir la pioche : ${formatChance(chance)}.`,
  caddieForScore: (position, move, run, score) =>
    `Pour le meilleur score : ${runPhrase(position, move, run)}. Comptez environ ${formatScore(Math.round(score))}.`,
  noMoveLeft: "Il n’y a plus de coup à conseiller.",
};
