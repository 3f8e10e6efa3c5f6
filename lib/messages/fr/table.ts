import { rankOf } from "../../engine/card";
import { MAX_LINES_PER_GAME } from "../../engine/lines";
import { PAR } from "../../engine/position";
import type * as en from "../en";
import { LEVEL_NAMES, RULE_NAMES, whatFits } from "./cards";
import { failureText, OWN_FAILURES } from "./failures";
import { formatScore } from "./format";
import { theRank } from "./grammar";

export const toolText: typeof en.toolText = {
  group: "Partie",
  undo: { label: "Annuler", title: "Annuler un coup (U)" },
  redo: { label: "Rétablir", title: "Refaire le coup annulé (Y)" },
  hint: { label: "Indice", title: "Le coup gagnant, en connaissant la pioche (H)" },
  caddie: { label: "Caddie", title: "Le coup le plus sage, sans voir la pioche (C)" },
  restart: { label: "Rejouer", title: "Reprendre cette donne au début (R)" },
  newGame: { label: "Nouveau jeu", title: "Choisir une règle et distribuer (N)" },
};

export const scoreboardText: typeof en.scoreboardText = {
  score: "Score",
  moves: "Coups",
  time: "Temps",
  toPar: "Écart",
  level: (level) => (level === undefined ? "" : level ? LEVEL_NAMES[level] : "Ingagnable"),
  bands: {
    gentle: "Jour tranquille",
    friendly: "Jour clément",
    even: "Jour équilibré",
    testing: "Jour exigeant",
    tough: "Jour corsé",
    fierce: "Jour redoutable",
  },
  details: (rules, more) => [`Règle ${RULE_NAMES[rules]}`, more].filter(Boolean).join(" · "),
};

export const captionText: typeof en.captionText = {
  whileLoading:
    "Videz les colonnes en jouant toute carte à un rang d’écart de celle de la défausse, quelle que soit sa couleur.",
  howToMove: "Jouez une carte à un rang d’écart de la défausse.",
  mustDraw: "Rien à jouer. Piochez.",
  unwinnable: (best) => `Cette donne est ingagnable. Le meilleur score possible est ${formatScore(best)}.`,
  ended: (best) =>
    `Le par est de ${PAR}${best === undefined ? "" : `, et le meilleur score possible est ${formatScore(best)}`}.`,
  goBack: "Revenir",
  howToGoBack: "Choisissez Revenir, ou appuyez sur B, pour y retourner.",
  signIn: "Se connecter pour enregistrer",
  goToLatest: "Voir votre dernière partie",
  playToday: "Jouer la donne du jour",
  diverged: "Jouée aussi ailleurs",
};

export const TIP_TEXT: typeof en.TIP_TEXT = {
  fit: ({ rules, waste }) =>
    `Touchez ${whatFits(rules, rankOf(waste))} en bas de colonne : un rang d’écart avec ${theRank(rankOf(waste))}.`,
  draw: () => "Rien à jouer : touchez la pioche. Elle ne sert qu’une fois.",
  run: () => "Enchaînez les cartes, en montant ou descendant : les longues suites gagnent.",
  king: () => "Rien ne va sur un Roi en règle Stricte. Piochez pour continuer.",
  score: () => `Comme au golf, visez bas : un point par carte restante. Le par est de ${PAR}.`,
};

const REFUSALS: Record<string, string | undefined> = {
  not_found: "Son identifiant appartient à un autre joueur.",
  deal_differs: "Sa donne n’est pas celle que connaît le serveur.",
  too_many_lines: `Elle a été jouée de plus de ${MAX_LINES_PER_GAME} façons différentes.`,
  too_large: "Elle est trop longue.",
  illegal_move: "Elle contient un coup contraire aux règles.",
};

export const saveText: typeof en.saveText = {
  labels: { saved: "Enregistré", saving: "Envoi", "on-device": "Sur cet appareil seul", "not-saved": "Non enregistré" },
  saved: "Tous les coups sont sur le serveur.",
  saving: "Vos derniers coups sont en route vers le serveur.",
  troubles: {
    unreachable: "Le site est injoignable. La partie sera envoyée dès que possible.",
    "signed-out": "Cet appareil a été déconnecté. Ouvrez Compte pour continuer à enregistrer.",
    "cookies-blocked": OWN_FAILURES["cookies-blocked"],
    "unknown-host": failureText.unknownHost,
    limited: "Le site a reçu trop de demandes de cette connexion pour le moment. La partie sera envoyée plus tard.",
  },
  refused: (code) => `Le serveur refuse cette partie. ${REFUSALS[code] ?? "Elle est endommagée."}`,
  notStored: (obstacle) => `${obstacle} Ce navigateur ne conserve pas la partie non plus : gardez la page ouverte.`,
};
