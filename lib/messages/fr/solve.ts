import type { BoardProblem, PileName } from "../../engine/board-file";
import { rankOf } from "../../engine/card";
import { COLUMN_HEIGHT, WASTE_INDEX } from "../../engine/layout";
import type * as en from "../en";
import { cardCount, cardName, rankName } from "./cards";
import { formatNumber, formatScore, plural } from "./format";
import { capitalised, theCard } from "./grammar";

export const solveText: typeof en.solveText = {
  title: "Résoudre une donne",
  description:
    "Découvrez si une donne de Golf Solitaire est gagnable, son meilleur score et le chemin pour y arriver, selon les trois règles.",
  lead: "Tirée d’un vrai jeu ou d’un autre logiciel, elle est résolue de façon exacte dans votre navigateur.",
  enterAs: "Mode de saisie",
  ways: { number: "Numéro", file: "Fichier", cards: "Cartes" },
  number: "Numéro de donne, comme dans PySolFC",
  paste:
    "Collez un tableau de PySolFC, KPatience, black-hole-solver ou Solvitaire, ou saisissez-en un. Les rangs suffisent.",
  upload: "Importer un fichier",
  unreadable: "Impossible d’ouvrir le fichier. Choisissez-le de nouveau.",
  solve: "Résoudre",
  whichDeal: (count) =>
    plural(count, {
      one: "Ce fichier contient # donne. Afficher le numéro",
      other: "Ce fichier contient # donnes. Afficher le numéro",
    }),
  noSuchDeal: (count) => `Cette donne n’est pas dans le fichier. Choisissez entre 1 et ${formatNumber(count)}.`,
};

export const verdictText: typeof en.verdictText = {
  example: (number) => `Un exemple : la donne ${number}`,
  numbered: (number) => `Donne ${number}`,
  fromFile: (index, count) =>
    count === 1 ? "Votre tableau" : `Tableau ${formatNumber(index + 1)} sur ${formatNumber(count)}`,
  picked: "Vos cartes",
  board: "Le tableau tel qu’il a été lu",
  noSuits: "Ce tableau omet les couleurs, qui ne comptent jamais au Golf. Celles du chemin sont inventées.",
  verdicts: "Verdicts",
  winnable: "Gagnable",
  unwinnable: "Ingagnable",
  best: (score) => `Meilleur score : ${formatScore(score)}`,
  routeUnder: "Voir le meilleur chemin en règle",
  play: "Jouer cette donne",
  share: "Partager cette donne",
};

function place(slot: number): string {
  if (slot === WASTE_INDEX) return "défausse";
  if (slot > WASTE_INDEX) return `pioche, carte ${slot - WASTE_INDEX}`;
  return `colonne ${Math.floor(slot / COLUMN_HEIGHT) + 1}, carte ${(slot % COLUMN_HEIGHT) + 1}`;
}

export const pickerText: typeof en.pickerText = {
  deal: "La donne",
  deck: "Le paquet",
  columns: "Les colonnes, avec la carte libre en bas",
  wasteAndStock: "La défausse, puis la pioche dans l’ordre de tirage",
  slot: (slot, card) => `${place(slot)} : ${card === null ? "vide" : cardName(card)}`,
  rankInSlot: (slot, card) => `${place(slot)} : ${rankName(rankOf(card))}`,
  choose: (slot) => `À choisir : ${place(slot)}`,
  complete: "Toutes les cartes sont placées. Pour en changer une, sélectionnez-la dans la donne.",
  placed: (card) => `${cardName(card)}, en place`,
  alreadyPlaced: (card, slot) =>
    `${capitalised(theCard(card))} est déjà en place : ${place(slot)}. Choisissez une autre carte, ou corrigez celle-là.`,
  swapped: (card, other, slot) =>
    `${capitalised(theCard(card))} a changé de place avec ${theCard(other)}, désormais ici : ${place(slot)}.`,
  remove: "Retirer la carte",
  clear: "Tout effacer",
};

const PILES = { stock: "La pioche", waste: "La défausse", hole: "Le trou", layout: "La donne" };
const pileName = (pile: PileName): string =>
  "number" in pile ? `${pile.kind === "row" ? "La rangée" : "La colonne"} ${pile.number}` : PILES[pile.kind];

const missing = (cards: readonly string[]): string | false => cards.length > 0 && `Il manque ${cards.join(", ")}.`;

/** A file’s labels and card codes are read as English, so they are quoted unchanged. */
function sentencesFor(problem: BoardProblem): (string | false)[] {
  switch (problem.code) {
    case "empty":
      return ["Il n’y a rien à lire. Collez un tableau, ou importez un fichier qui en contient un."];
    case "tooLarge":
      return [`Le fichier est trop volumineux : la limite est de ${formatNumber(problem.megabytes)} Mo.`];
    case "notText":
      return ["Ce n’est pas un fichier texte. Enregistrez la donne en texte brut."];
    case "noDeal":
      return [
        "Aucune donne ne commence ici ni plus bas. Notez les cartes à l’anglaise, comme 2H ou 10S, séparées par des espaces.",
      ];
    case "lineTooLong":
      return ["Cette ligne est trop longue. Mettez chaque donne sur sa propre ligne."];
    case "noStock":
      return ["Ce tableau n’a pas de pioche : ajoutez une ligne commençant par « Stock: »."];
    case "noWaste":
      return ["Ce tableau n’a pas de carte de défausse : ajoutez une ligne commençant par « Waste: »."];
    case "eighthColumn":
      return [
        "Ceci est une huitième colonne. S’il s’agit de la pioche ou de la défausse, faites-la commencer par « Stock: » ou « Waste: ».",
      ];
    case "notACard":
      return [
        `« ${problem.word} » n’est pas une carte. Notez le rang et la couleur à l’anglaise, comme 2H (cœur) ou 10S (pique).`,
        problem.mayHaveLostSymbol && "S’il y avait un symbole de couleur, enregistrez le fichier en UTF-8.",
      ];
    case "repeatedCard": {
      const { card, firstLine } = problem;
      return [
        firstLine === null
          ? `${card} apparaît deux fois.`
          : `${card} apparaît deux fois, ici et à la ligne ${firstLine}.`,
        missing(problem.missing),
      ];
    }
    case "repeatedRank":
      return [
        `Le tableau a ${cardCount(problem.count)} de rang ${problem.rank}, au lieu de 4.`,
        missing(problem.missing),
      ];
    case "repeatedNumber": {
      const { kind, number } = problem;
      return [`Deux ${kind === "row" ? "rangées" : "colonnes"} portent le numéro ${number}.`];
    }
    case "wrongSize":
      return [
        `${pileName(problem.pile)} a ${cardCount(problem.count)}, au lieu de ${problem.size}.`,
        missing(problem.missing),
        problem.mayBeUnderWay &&
          "On dirait une partie en cours : indiquez la donne telle qu’elle était avant le premier coup.",
      ];
    case "jsonTooLong":
      return ["Ce JSON est trop long pour être une donne."];
    case "jsonBrokenHere":
      return ["Le JSON est tronqué ou mal formé ici."];
    case "jsonBrokenBelow":
      return ["Le JSON qui commence ici est tronqué ou mal formé."];
    case "jsonLacksKey":
      return [`Le JSON ne contient pas « ${problem.key} ».`];
    case "jsonBadColumns":
      return [`« ${problem.key} » doit être une liste de ${problem.count} colonnes.`];
    case "jsonNotAList":
      return [`${pileName(problem.pile)} doit être une liste de cartes.`];
    case "jsonNotACard":
      return [`${pileName(problem.pile)} contient autre chose que des cartes entre guillemets droits.`];
  }
}

export const explainBoardFile: typeof en.explainBoardFile = ({ line, problem }) => {
  const explanation = sentencesFor(problem).filter(Boolean).join(" ");
  return line === null ? explanation : `Ligne ${line} : ${explanation}`;
};
