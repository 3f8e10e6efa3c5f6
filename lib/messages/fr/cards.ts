import { ACE, KING, RANK_CODES, rankOf, suitOf } from "../../engine/card";
import { MAX_DEAL_NUMBER } from "../../engine/deal-number";
import { columnOf } from "../../engine/move";
import { exposedCard } from "../../engine/position";
import { ranksThatFit, type Rules } from "../../engine/rules";
import type * as en from "../en";
import { formatScore, plural } from "./format";
import { RANKS, rankCount, SUITS, theCard } from "./grammar";

/** Each follows "règle", which is feminine. */
export const RULE_NAMES: typeof en.RULE_NAMES = { strict: "Stricte", queens: "Dame sur Roi", wrap: "Boucle" };
export const DIFFICULTY_NAMES: typeof en.DIFFICULTY_NAMES = { easy: "Facile", medium: "Moyen", hard: "Difficile" };
export const LEVEL_NAMES: typeof en.LEVEL_NAMES = { beginner: "Débutant", ...DIFFICULTY_NAMES };
export const DEAL_NUMBER_RANGE: typeof en.DEAL_NUMBER_RANGE = `un nombre entier de 1 à ${MAX_DEAL_NUMBER}`;
export const BAD_DEAL_NUMBER: typeof en.BAD_DEAL_NUMBER = `Un numéro de donne est ${DEAL_NUMBER_RANGE}.`;

export const rankName: typeof en.rankName = (rank) => RANKS[rank];
export const cardName: typeof en.cardName = (card) => `${RANKS[rankOf(card)]} de ${SUITS[suitOf(card)]}`;
export const cardCount: typeof en.cardCount = (amount) => plural(amount, { one: "# carte", other: "# cartes" });

export const aRank: typeof en.aRank = (rank) => rankCount(1, rank);

export const whatFits: typeof en.whatFits = (rules, wasteRank) =>
  ranksThatFit(rules, wasteRank).map(aRank).join(" ou ") || "rien";

/** "Rien" needs "ne" before its verb. */
const takes = (rules: Rules, rank: number): string =>
  ranksThatFit(rules, rank).length === 0 ? "n’accepte rien" : `accepte ${whatFits(rules, rank)}`;

export const ruleSummary: typeof en.ruleSummary = (rules) =>
  `Un Roi ${takes(rules, KING)}. Un As ${takes(rules, ACE)}.`;

/** An infinitive, which serves both for advice and for a move already made. */
export const movePhrase: typeof en.movePhrase = (position, move) => {
  if (move === "d") return "piocher";
  return `jouer ${theCard(exposedCard(position, columnOf(move))!)} de la colonne ${move}`;
};

export const explainRefusal: typeof en.explainRefusal = (refusal) => {
  switch (refusal.code) {
    case "already-won":
      return "La partie est déjà gagnée.";
    case "nothing-to-undo":
      return "Il n’y a rien à annuler.";
    case "stock-empty":
      return "La pioche est vide.";
    case "no-such-move":
      return "Ce coup n’existe pas.";
    case "column-empty":
      return `La colonne ${refusal.column + 1} est vide.`;
    case "does-not-fit": {
      const { rules, wasteRank } = refusal;
      const where = wasteRank === KING || wasteRank === ACE ? ` en règle ${RULE_NAMES[rules]}` : "";
      if (ranksThatFit(rules, wasteRank).length === 0) return `Rien ne va sur ${aRank(wasteRank)}${where}.`;
      return `Sur ${aRank(wasteRank)}, il faut ${whatFits(rules, wasteRank)}${where}.`;
    }
  }
};

export const boardText: typeof en.boardText = {
  column(column, exposed, isPlayable) {
    if (exposed === undefined) return `Colonne ${column + 1} : vide`;
    return `Colonne ${column + 1} : ${cardName(exposed)}${isPlayable ? ", jouable" : ""}`;
  },
  wholeColumn: (column, cards) => `Colonne ${column + 1} : ${cards.map(cardName).reverse().join(", puis ") || "vide"}.`,
  waste: (card) => `Défausse : ${cardName(card)}`,
  stock: ({ stockLeft }) => `Pioche : il reste ${cardCount(stockLeft)}`,
  fits: (ranks) => ranks.map((rank) => RANK_CODES[rank].replace("T", "10")).join(" ou ") || "Rien ne va",
  run: (length) => `Suite de ${length}`,
};

export const playbackText: typeof en.playbackText = {
  bestRoute: "Meilleur chemin",
  move: (index, position, move) => `Coup ${index + 1} : ${movePhrase(position, move)}.`,
  routeEnds: (score) => `Le chemin s’achève sur un score de ${formatScore(score)}.`,
  previous: "Coup précédent",
  next: "Coup suivant",
  play: "Lecture",
  pause: "Pause",
  movesMade: "Coups joués",
  progress: (index, length) => (index < length ? `${index + 1} / ${length}` : "Fin"),
};
