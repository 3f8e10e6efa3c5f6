import type * as en from "../en";
import { theCard } from "./grammar";

export const CHAPTERS: typeof en.CHAPTERS = {
  goal: "Le but",
  choices: "Les choix",
  runs: "Les suites",
  finish: "La fin",
};

export const CAPTIONS: typeof en.CAPTIONS = {
  goal: "Sept colonnes de cinq cartes. Posez-les toutes sur la défausse, et c’est gagné.",
  fit: "Une carte se joue à un rang d’écart de celle de la défausse, peu importe la couleur. Sur le 6 va un 7, puis un 6.",
  draw: "Plus rien ne va : piochez. La pioche a 16 cartes et ne sert qu’une fois.",
  choice:
    "Le Valet accepte un 10 ou une Dame, et les deux peuvent gagner. Regardez dessous : cette Dame en libère une autre.",
  beforeKing:
    "Réfléchissez avant un Roi : en règle Stricte, rien ne va dessus. Descendez d’abord au Valet, puis remontez.",
  onlyKings: "Seuls des Rois restent jouables : l’un d’eux clôt la suite sans rien coûter.",
  queens: "Il faut des Dames aux Rois, et il n’y en a que quatre. Profitez de chaque Dame piochée.",
  turn: "Une suite peut faire demi-tour. Du 4, montez au 6, puis descendez jusqu’à l’As : sept cartes pour un seul tirage.",
  level: "Regardez les sept cartes après chaque coup, et équilibrez les colonnes pour avoir toujours le choix.",
  digging:
    "La plus longue suite n’est pas toujours la meilleure. Ce 2 en ouvrirait une de neuf, mais ne prendre que l’As épargne quatre points.",
  longRun: "La voici : du 9 jusqu’à l’As, avec un demi-tour en route. Onze cartes d’affilée.",
  lastCards: "Encore un tirage, et les trois dernières cartes partent.",
  cleared:
    "Gagné, avec encore 6 cartes dans la pioche : un score de −6, le meilleur possible sur cette donne. À vous !",
};

export const walkthroughText: typeof en.walkthroughText = {
  label: "Partie commentée",
  time: "Temps",
  chapters: "Chapitres",
};

export const exampleText: typeof en.exampleText = {
  label: "Exercice",
  start: "Deux 8 vont sur le 9. Regardez ce que chacun recouvre, puis jouez la plus longue suite possible.",
  deadEnd:
    "Ce 8 a libéré un 5, et la suite s’arrête après une carte. Cette donne n’est plus gagnable. Essayez l’autre 8.",
  found: (run) =>
    `Une suite de ${run}, tout cela parce que ce 8 recouvrait un 7. L’autre 8 n’aurait retiré qu’une carte.`,
  keepGoing: (card) => `Vous avez joué ${theCard(card)}. Continuez.`,
  short: (run, longest) => `Une suite de ${run}. Il en existe une de ${longest} : la trouverez-vous ?`,
  noDraw: "Laissez la pioche pour l’instant : il s’agit de la première suite.",
  startOver: "Recommencer",
  playDeal: "Jouer toute la donne",
};
