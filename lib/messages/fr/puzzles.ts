import type * as en from "../en";
import { cardCount } from "./cards";
import { plural } from "./format";
import { decimalPoints } from "./grammar";
import { explainReason } from "./reasons";

const formatRating = (rating: number): string => String(rating).replace("-", "−");

/** A puzzle is an "énigme", since "Problèmes" in a menu would suggest faults. */
export const puzzlesText: typeof en.puzzlesText = {
  source: "Origine des énigmes",
  sources: { all: "Toutes", mine: "Vos erreurs" },
  theme: "Thème",
  anyTheme: "Tous les thèmes",
  choices: "Choisir les énigmes",
  about:
    "Vous savez quelles cartes restent dans la pioche, mais pas dans quel ordre. La meilleure suite donne le score le plus bas en moyenne sur tous les ordres possibles, et bat toutes les autres d’au moins un demi-point. Les points sont ceux du score.",
  looking: (games) =>
    plural(games, { one: "Analyse de votre dernière partie…", other: "Analyse de # de vos parties…" }),
  noMistakes:
    "Aucune erreur à rejouer avec cette règle. Elles viennent des derniers tirages des parties que vous terminez, et seulement quand un choix était nettement le meilleur. Celle que vous manquez ici revient un jour plus tard. <table>Jouez une partie</table>.",
};

export const puzzleText: typeof en.puzzleText = {
  board: "Énigme",
  task: "Jouez la meilleure suite",
  instructions: (isOwn) =>
    `${isOwn ? "Tirée d’une de vos parties. " : ""}Touchez des cartes à un rang d’écart de la défausse, puis arrêtez quand mieux vaut piocher. La plus longue suite n’est pas toujours la meilleure.`,
  soFar: (cards) => `${cardCount(cards)} jusqu’ici. Continuez, ou arrêtez ici.`,
  atEnd: (cards) => `${cardCount(cards)}, et plus rien ne va. Arrêtez ici, ou annulez et essayez autrement.`,
  cleared: "Le tableau est vide. Arrêtez ici pour terminer.",
  undo: "Annuler",
  stop: "Arrêter ici",
  drawAtOnce: "Ne rien jouer",
  next: "Autre énigme",
  solved: "Résolue",
  missed: "Il y avait mieux",
  praise: (cards) =>
    cards === 0
      ? "Oui, mieux vaut piocher aussitôt."
      : `Oui, la meilleure suite prend ${plural(cards, { one: "cette carte", other: "ces # cartes" })}.`,
  miss: (lost, reason) => `Cela coûte ${decimalPoints(lost)} en moyenne. ${explainReason(reason)}`,
  inGame: (run) => `Votre suite dans la partie : ${run}.`,
  reviewGame: "Analyser cette partie",
  ownRating: "Votre cote",
  puzzleRating: "Cette énigme",
  rating: formatRating,
  change: (points) => (points < 0 ? formatRating(points) : `+${points}`),
  provisional: "Votre cote est provisoire : elle évoluera vite pendant encore quelques énigmes.",
};

export const THEME_LESSONS: typeof en.THEME_LESSONS = {
  "missed-win": "Quand il reste peu de cartes, cherchez une suite qui les prenne toutes.",
  "king-on-waste": "Rien ne va sur un Roi : ne le prenez que si la suite n’a pas d’autre issue.",
  "other-card": "Quand deux cartes de même rang sont jouables, regardez ce que chacune libère.",
  "longer-run": "Déroulez chaque suite jusqu’au bout avant d’en prendre la première carte.",
  stranded: "Avant de dépenser une carte, vérifiez que celles qui restent auront encore où se poser.",
  "hard-card": "Une carte qui ne va que sur un rang a peu d’occasions de sortir : saisissez-les.",
  "kept-link": "Une carte laissée en place peut relier un futur tirage à une suite plus longue.",
  "empty-column": "Une colonne vide n’offre aucune carte au prochain tirage : répartissez vos coups.",
  "short-supply": "Comptez les cartes cachées, et sortez d’abord les rangs que peu d’entre elles acceptent.",
  "set-up": "Laissez libres des cartes que les cartes cachées acceptent.",
  "tall-column": "À choix égal, prenez dans la colonne la plus haute.",
};
