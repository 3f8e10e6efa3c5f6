import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import type * as en from "../en";
import { cardCount } from "./cards";
import { formatDate, formatScore, plural } from "./format";
import { capitalised } from "./grammar";
import { parPhrase } from "./kinds";

const DAY_MS = 24 * 60 * 60 * 1000;

const inTenths = (value: number): number => Math.round(value * 10) / 10;

export const gamesText: typeof en.gamesText = {
  show: "Afficher",
  shelves: { all: "Toutes", unfinished: "En cours", finished: "Terminées" },
  empty: {
    all: "Chaque partie que vous jouez est gardée ici, pour la reprendre ou l’analyser.",
    unfinished: "Vous n’avez aucune partie en cours.",
    finished: "Vous n’avez aucune partie terminée.",
  },
  play: "Aller à la table",
  localOnly: "Le site est injoignable : seules les parties de cet appareil sont affichées.",
  day(date, today) {
    const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
    const name = ["Aujourd’hui", "Hier"][(Date.parse(today) - Date.parse(date)) / DAY_MS];
    return name ?? capitalised(formatDate(date, { weekday: "long", day: "numeric", month: "long", year }));
  },
  noScore: "…",
  result({ status, score, cardsLeft }) {
    if (status === "playing") return `Encore ${cardCount(cardsLeft)}`;
    if (status === "won") return score === 0 ? "Gagnée à la dernière carte" : `Gagnée, ${cardCount(-score)} en réserve`;
    return capitalised(parPhrase(score, PAR));
  },
  beginnerDeal: "Donne pour débuter",
  assisted: "Avec aide",
  diverged: "Jouée de deux façons",
  firstEnding: (score) => `Premier essai : ${score > 0 ? "perdu" : "gagné"}, score ${formatScore(score)}`,
  roundAt: (hole) => `Parcours, trou ${hole} sur ${HOLES}`,
  roundOver(scores) {
    if (scores.includes(null)) return "Parcours terminé";
    const total = scores.reduce<number>((sum, score) => sum + score!, 0);
    return `Parcours en ${formatScore(total)}, ${total === PAR * HOLES ? "" : "soit "}${parPhrase(total, PAR * HOLES)}`;
  },
  reviewHole: (hole, score) => `Analyser le trou ${hole}, score ${formatScore(score)}`,
  unsent: "Sur cet appareil seul",
  review: "Analyser",
  resume: "Reprendre",
  card: "Scores",
  newer: "Plus récentes",
  older: "Plus anciennes",
};

export const formText: typeof en.formText = {
  title: "Votre forme",
  figure: (strokes) => formatScore(inTenths(strokes)),
  againstPar(form) {
    const gap = inTenths(inTenths(form) - PAR);
    return gap === 0 ? "Dans le par" : `${formatScore(Math.abs(gap))} ${gap < 0 ? "sous le" : "au-dessus du"} par`;
  },
  about: (games) =>
    `${plural(games, { one: "Le score de votre seule partie terminée", other: "Votre score moyen sur vos # dernières parties" })}, au premier essai. Plus il est bas, mieux c’est : le par est de ${PAR}, et à 0 ou moins, c’est gagné.`,
  change(strokes, games) {
    const size = Math.abs(inTenths(strokes));
    if (size < 1) return `À moins d’un point des ${games} parties précédentes.`;
    const gap = plural(size, { one: "# point", other: "# points" });
    return `${strokes < 0 ? "En progrès" : "En recul"} de ${gap} par rapport aux ${games} parties précédentes.`;
  },
  chart: (games) => `Forme sur vos ${games} dernières parties, chacune marquée d’une pastille`,
  par: "Par",
};

export const FOCUSES: typeof en.FOCUSES = {
  "play-more": {
    title: "Terminez quelques parties",
    advice: (count, of) =>
      `Les conseils commencent après ${of} parties terminées, et vous en avez ${count} ici. <table>Allez à la table</table>.`,
  },
  "move-up": {
    title: "Essayez un niveau plus dur",
    advice: (count, of) =>
      `Vous avez gagné ${count} de vos ${of} dernières parties au premier essai. S’il existe un niveau supérieur, choisissez-le dans Nouveau jeu, <table>à la table</table>. Vos scores monteront au début.`,
  },
  "close-out": {
    title: "Concluez les parties serrées",
    advice: (count, of) =>
      `Il restait trois cartes ou moins dans ${count} de vos ${of} défaites récentes. Videz tôt les colonnes hautes, pour finir avec des cartes côte à côte. <games>Analysez une partie</games> pour voir où elle a basculé.`,
  },
  "plan-runs": {
    title: "Anticipez avant de jouer",
    advice: (count, of) =>
      `Il restait quatre cartes ou plus dans ${count} de vos ${of} défaites récentes. Si deux cartes sont jouables, déroulez chaque suite de tête et prenez la plus longue. <example>Essayez sur un exemple</example>.`,
  },
  unaided: {
    title: "Gagnez sans aide",
    advice: (count, of) =>
      `Vous avez eu de l’aide dans ${count} de vos ${of} victoires. Jouez une partie entière sans indice ni tirage annulé, puis <games>analysez-la</games>.`,
  },
  finish: {
    title: "Jouez jusqu’à la dernière carte",
    advice: (count, of) =>
      `Sur vos ${of} parties, il en reste ${count} à terminer. Une suite tardive sauve souvent le par. <games>Reprenez-en une</games>.`,
  },
  "spare-stock": {
    title: "Gagnez avec de la réserve",
    advice: (count, of) =>
      `Vous avez gagné ${count} de vos ${of} dernières parties. À la victoire, chaque carte restée dans la pioche retire un point : cherchez les suites qui font demi-tour. <strategy>Lisez la stratégie</strategy>.`,
  },
};

export const statsText: typeof en.statsText = {
  level: "Niveau",
  all: "Tous",
  workOn: "À travailler",
  record: "Votre bilan",
  wins: "Parties",
  played: "Jouées",
  won: "Gagnées",
  wonUnassisted: "Gagnées sans aide",
  wonFirstTry: "Gagnées au premier essai",
  winRate: "Taux de victoire",
  scoring: "Scores",
  averageScore: "Score moyen",
  averageFirstScore: "Moyenne au premier essai",
  strokesOverBest: "Écart au meilleur score possible",
  bestRound: "Meilleur parcours",
  fastestWin: "Victoire la plus rapide",
  streaks: "Séries",
  streak: ({ current, best }) => `${current} (record ${best})`,
  winStreak: "Parties gagnées",
  finishedStreak: "Donnes du jour finies",
  dailyStreak: "Donnes du jour gagnées",
  scores: "Parties par score, victoires en vert",
  about:
    "Une partie compte une seule fois, dès son premier coup. Les scores sont ceux des parties terminées ou concédées, et une défaite que vous annulez reste comptée jusqu’à ce que la partie se termine de nouveau. Laisser une partie inachevée interrompt une série de victoires. Les séries de donnes du jour valent pour toutes les règles.",
  offline: "Les statistiques nécessitent une connexion au site.",
  empty: "Terminez une partie : votre forme et votre bilan apparaîtront ici.",
  noneOfKind: "Vous n’avez aucune partie avec cette règle et ce niveau.",
};
