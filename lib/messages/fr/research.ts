import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatNumber, formatPercent } from "./format";

export const MEASURE_NAMES: typeof en.MEASURE_NAMES = {
  winnable: "Donnes gagnables",
  firstRouteStock: "Pioche restante sur le premier chemin trouvé",
  bestRouteStock: "Pioche restante sur le meilleur chemin",
  noFirstPlay: "Rien à jouer sur la première carte de la défausse",
  longestRunWins: "Gagnées par le joueur glouton",
  caddieWins: "Gagnées par le caddie",
};

export const REASONS_TO_DIFFER: typeof en.REASONS_TO_DIFFER = {
  firstRouteStock: "Le premier chemin dépend de l’ordre de la recherche : il décrit un solveur plutôt que le jeu.",
  noFirstPlay:
    "Cette proportion est connue exactement, et la nôtre y correspond. Si la source n’a compté que les quelques milliers de donnes ayant servi à ses taux de victoire, le hasard expliquerait l’écart.",
  longestRunWins:
    "Le résultat dépend de la façon de départager des suites de même longueur. Ici, la colonne la plus haute l’emporte.",
};

/** A round million takes "de". */
const dealCount = (deals: number): string => `${formatNumber(deals)} ${deals % 1e6 === 0 ? "de " : ""}donnes`;

export const researchText: typeof en.researchText = {
  title: "À quelle fréquence peut-on gagner au Golf ?",
  description: (deals) =>
    `${dealCount(deals)} de Golf Solitaire résolues de façon exacte selon trois règles, en regard des taux de victoire publiés.`,
  lead: (deals) => `Nous avons résolu de façon exacte ${dealCount(deals)} ordinaires, selon chaque règle.`,

  whoWins: "Qui gagne, et à quelle fréquence",
  aboutPlayers: (caddieDeals) =>
    `Le jeu parfait connaît l’ordre de la pioche. Le caddie, le programme qui vous conseille à la table, ne voit que ce que vous voyez ; il a joué les ${formatNumber(caddieDeals)} premières donnes. Le joueur glouton retire toujours autant de cartes que possible avant de piocher.`,
  canBeWon: "sont gagnables",
  players: { winnable: "Jeu parfait", caddieWins: "Le caddie", longestRunWins: "Le glouton" },

  bestScores: "Les meilleurs scores possibles",
  winsInGreen: "Zéro ou moins est une victoire, en vert.",
  bestScoresUnder: (rules) => `${RULE_NAMES[rules]} : donnes par meilleur score`,

  beside: "Face aux chiffres publiés",
  table: "Résultats en regard des chiffres publiés",
  columns: ["Règle", "Nous", "Intervalle à 95 %", "Publié"],
  interval: (low, high) => `${low} à ${high}`,
  about: (share) => `Environ ${formatPercent(share)}`,
  differs: "(diffère)",
  sources: {
    wikipedia: "Wikipédia en anglais, « Golf (patience) »",
    solverTest: "Test du solveur d’un site de solitaire, juillet 2026",
    blakeAndGent: "Blake et Gent, cités par solitaire-online.nz",
    solitaireOnline: "solitaire-online.nz, septembre 2026",
  },
  sample: (deals, source) => (deals ? `sur ${formatNumber(deals)}, ${source}` : source),
  whereWeDiffer: "Là où nos chiffres diffèrent",
  difference(measure, gaps) {
    const list = gaps.map(({ rules, ours, theirs }) => `${ours} contre ${theirs} en règle ${RULE_NAMES[rules]}`);
    return `<b>${MEASURE_NAMES[measure]} :</b> ${list.join(", et ")}. ${REASONS_TO_DIFFER[measure] ?? ""}`;
  },

  method: "Méthode et limites",
  aboutDeals: (first, last) =>
    `Les donnes sont les numéros ${first} à ${last} de PySolFC. Le solveur étant exact, aucune n’est restée indécise. Les proportions sont assorties d’intervalles de Wilson ; la pioche restante est une moyenne sur les donnes gagnables, avec un intervalle fondé sur la loi normale. Un chiffre publié est signalé comme différent quand l’écart dépasse ce qu’expliquent les deux échantillons et son arrondi ; si nous ignorons la taille de son échantillon, il est tenu pour exact.`,
  aboutIntervals(exact) {
    const list = exact.map(({ rules, share }) => `${formatPercent(share, 1)} en règle ${RULE_NAMES[rules]}`);
    return `Les intervalles traitent les donnes numérotées comme un échantillon sans biais, bien qu’elles viennent de deux générateurs pseudo-aléatoires. À titre de contrôle, la proportion de donnes sans carte jouable au départ se calcule exactement : ${list.join(", ")}. Le caddie est un bon joueur, pas le meilleur possible : son taux est donc un plancher pour qui joue sans voir la pioche. Les donnes proposées à la table étant toutes gagnables, vous devriez gagner plus souvent que ces chiffres ne le suggèrent.`;
  },
  aboutCommand:
    "Tous nos chiffres sur cette page proviennent d’un seul fichier de données, que cette commande régénère :",
};
