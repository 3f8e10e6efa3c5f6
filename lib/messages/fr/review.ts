import { rankOf } from "../../engine/card";
import type * as en from "../en";
import { cardName, movePhrase, rankName, RULE_NAMES } from "./cards";
import { formatDecimal, formatScore, plural } from "./format";
import { decimalPoints } from "./grammar";

interface Cost {
  lost: number;
  exact: boolean;
}

const strokes = ({ lost, exact }: Cost): string => `${decimalPoints(lost)}${exact ? "" : " environ"}`;

const points = (amount: number): string => plural(amount, { one: "# point", other: "# points" });

export const reviewText: typeof en.reviewText = {
  fetching: "Chargement de la partie…",
  unreachable: "Cette partie n’est pas sur cet appareil, et le site est injoignable.",
  notFound: "Vous n’avez aucune partie à cette adresse. Si vous l’avez jouée avec un compte, connectez-vous ici aussi.",
  myGames: "Mes parties",
  attemptOpen: "Pas d’analyse tant que votre essai classé sur cette donne du jour est en cours.",
  finishDaily: "Finir la donne du jour",
  notEnded: "Une partie peut être analysée une fois terminée.",
  resume: "Reprendre cette partie",
  lead: (title, rules) => `${title}, règle ${RULE_NAMES[rules]}. Vos essais ici ne changent pas votre résultat.`,
  onBoard: "Sur le tableau",
  views: { game: "La partie", best: "Meilleur chemin" },
  openAtTable: "Ouvrir à la table",
  backToMatch: "Retour au match",
  backToRound: "Retour au parcours",
};

export const findingText: typeof en.findingText = {
  label: "Conclusions",
  looking: "Analyse de la partie…",
  split(review, player) {
    const [expected, lost] = [Math.round(review.expected), Math.round(review.lost)];
    const luck = review.score - expected - lost;
    const who = player === undefined ? "Vous avez" : `${player} a`;
    const choices = `${player === undefined ? "Vos" : "Ses"} choix${review.givenUp > 0 ? ", trou concédé compris," : ""}`;
    const cost =
      lost > 0 ? `ont coûté ${points(lost)}` : review.lost > 0 ? "n’ont presque rien coûté" : "n’ont rien coûté";
    const cards = luck === 0 ? "a été neutre" : `a ${luck > 0 ? "coûté" : "épargné"} ${points(Math.abs(luck))}`;
    return `${who} fait ${formatScore(review.score)}. En jouant bien, on fait ici ${formatScore(expected)} en moyenne. ${choices} ${cost}, et le hasard ${cards}.`;
  },
  chart: "Points ajoutés au fil de la partie",
  choices: "Choix",
  luck: "Hasard de la pioche",
  chartFact: (index, lost, luck) =>
    `Après le coup ${index} : choix ${formatDecimal(lost, 1)}, hasard ${formatDecimal(luck, 1)}`,
  mistakes: "Les choix les plus coûteux",
  puzzles: "Énigmes sur ce qui a coûté le plus",
  noMistakes: "Aucun choix n’a coûté un demi-point ou plus.",
  mistake: (decision) => `Coup ${decision.index + 1} : ${strokes(decision)}`,
  givenUp: (lost) => `Concéder le trou a coûté ${strokes({ lost, exact: false })}.`,
  hindsight(score, best, fatal) {
    if (score <= best && score <= 0) return "Une victoire, et aucun chemin ne fait mieux.";
    if (score <= 0) return `Une victoire. En connaissant la pioche, le meilleur chemin donne ${formatScore(best)}.`;
    if (!fatal && best > 0)
      return `Cette donne était ingagnable. En connaissant la pioche, le meilleur score est ${best}.`;
    if (!fatal) return "La partie était encore gagnable là où elle a été laissée.";
    const blame = fatal.wasUnlucky
      ? "Pas de chance : le coup se défendait pour gagner, mais la pioche était mal disposée."
      : "D’après les cartes visibles, un autre coup offrait plus de chances de gagner.";
    return `La partie n’était plus gagnable après le coup ${fatal.index + 1}, le choix de ${movePhrase(fatal.position, fatal.move)}. ${blame}`;
  },
  seeMove: (index) => `Voir le coup ${index + 1}`,
  method: (firstExact) =>
    `Les points sont ceux du score : moins il y en a, mieux c’est. Le bon jeu ne voit que ce que voit un joueur ; il est donc évalué sur tous les ordres possibles de la pioche. Son score est une estimation, ${firstExact === undefined ? "comme tous les coûts" : `comme les coûts avant le coup ${firstExact + 1}`}.`,
};

export const momentText: typeof en.momentText = {
  move: (index) => `Coup ${index + 1}`,
  costliest: (index) => `Le plus coûteux : coup ${index + 1}`,
  end: "La fin",
  ended: "La partie s’est terminée ici.",
  next: (position, move) => `Le choix a été de ${movePhrase(position, move)}.`,
  slip: (cost) => `Une autre suite faisait mieux de ${strokes(cost)}.`,
  challenge: (cost, played) =>
    `${played === 0 ? "Piocher ici" : "La suite en rouge"} a coûté ${strokes(cost)}. Ferez-vous mieux ? Jouez une suite sur le tableau, puis touchez la pioche pour arrêter.`,
  trying: (length) =>
    plural(length, {
      one: "# carte jusqu’ici. Continuez, ou touchez la pioche pour arrêter.",
      other: "# cartes jusqu’ici. Continuez, ou touchez la pioche pour arrêter.",
    }),
  same: "Pas encore. Ce sont les mêmes cartes que dans la partie.",
  closer: (cost) => `C’est mieux, mais cela coûte encore ${strokes(cost)}.`,
  notBetter: (cost) => `Pas encore. Cela coûte ${strokes(cost)}.`,
  found: "Oui, c’est la meilleure suite.",
  nearlyBest: "Oui, c’est presque aussi bon que la meilleure suite, marquée en doré.",
  cost: (cost) => `Le choix fait dans la partie a coûté ${strokes(cost)}.`,
  showAnswer: "Voir la réponse",
  tryAgain: "Réessayer",
  played: "Joué",
  better: "Mieux",
  run: (cards) => cards.map((card) => rankName(rankOf(card))).join(", ") || "Piocher aussitôt",
  spokenRun: (cards, moves) =>
    cards.map((card, index) => `${cardName(card)} de la colonne ${moves[index]}`).join(", ") || "Piocher aussitôt",
  practise: (theme) => `S’entraîner : ${theme}`,
};
