import type { Rules } from "../../engine/rules";
import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatDate, formatDecimal, formatScore, plural } from "./format";
import { ofName } from "./grammar";

interface Cards {
  rules: Rules;
  course: string | null;
  daily: string | null;
  unbeatable: boolean;
}

interface Scored {
  total: number;
  assisted: boolean;
  previewed: boolean;
}

const orFriend = (name: string | null): string => name ?? "Un ami";
const points = (count: number): string => plural(count, { one: "# point", other: "# points" });

const cardsName = ({ rules, course, daily }: Cards): string =>
  `${course ? "Neuf trous" : daily ? `Donne du ${formatDate(daily, { dateStyle: "medium" })}` : "Une donne"}, règle ${RULE_NAMES[rules]}`;

const scorePhrase = ({ total, assisted, previewed }: Scored): string =>
  formatScore(total) + (assisted ? " avec aide" : previewed ? " sur des cartes déjà vues" : "");

export const sendText: typeof en.sendText = {
  challenge: "Défier un ami",
  compare: (name) => (name === null ? "Voir qui a gagné" : `Comparer avec ${name}`),
  club: "Votre club",
  making: "Création du lien…",
  about: ({ unbeatable }, result) =>
    `Votre ami joue les mêmes cartes et tente ${unbeatable ? "d’égaler" : "de battre"} votre ${scorePhrase(result)}.`,
  message: ({ unbeatable }, result) =>
    `J’ai fait ${scorePhrase(result)} à Golf Solitaire. Ferez-vous ${unbeatable ? "aussi bien" : "moins"} avec les mêmes cartes ?`,
  whoFrom: "Signer le défi",
  follow: "Voir qui l’a relevé",
  unsent: "Cette partie n’est pas encore parvenue au site. Vérifiez votre connexion et réessayez.",
};

export const challengeText: typeof en.challengeText = {
  title: "Défi",
  from: (name, isYou) => (isYou ? "Votre défi" : `Défi ${ofName(name ?? "un ami")}`),
  cards: cardsName,
  unfurl: (name, cards, result) => ({
    title: `${orFriend(name)} a fait ${scorePhrase(result)}. Ferez-vous ${cards.unbeatable ? "aussi bien" : "mieux"} ?`,
    description: `${cardsName(cards)}. Jouez les mêmes cartes et comparez, coup par coup. Le score le plus bas l’emporte. Sans inscription.`,
  }),
  missing: "Ce défi a été retiré, ou son lien est tronqué.",
  playAnother: "Jouer une autre donne",
  toBeat: (unbeatable) => (unbeatable ? "Score à égaler" : "Score à battre"),
  lowerWins: (unbeatable) =>
    unbeatable ? "Le plus bas l’emporte, et ces cartes ne permettent pas moins." : "Le plus bas l’emporte.",
  help({ assisted, previewed }) {
    if (previewed) return assisted ? "Avec aide, sur des cartes déjà vues" : "Sur des cartes déjà vues";
    return assisted ? "Avec aide" : null;
  },
  sameCards: "Jouez les mêmes cartes",
  howTo:
    "Vous découvrez le Golf ? Jouez toute carte à un rang d’écart de la précédente, et piochez si rien ne va. À la fin, chaque carte restante vaut un point. <guide>Comment jouer</guide>",
  terms: (isRound) =>
    `C’est votre ${isRound ? "premier parcours complet" : "première partie terminée"} sur ces cartes qui compte, même si vous les avez déjà jouées. L’auteur du défi voit ensuite votre nom, votre score et vos coups, et vous voyez les siens.`,
  accept: "Relever le défi",
  accepted: (isRound) =>
    `Vous avez relevé ce défi. Le résultat s’affichera ici dès que ${isRound ? "vos neuf scores seront parvenus" : "votre partie terminée sera parvenue"} au site.`,
  play: "Aller à la table",
  playAnyway: "Jouer ces cartes sans comparer",
  playedBefore: "Vous aviez joué ces cartes jusqu’au bout avant de relever le défi : c’est ce résultat qui compte.",
  sendBack: "Jouer et défier en retour",
  send: "Envoyer",
  nobody: "Personne ne l’a encore relevé. Quand quelqu’un aura terminé, vous le saurez à votre visite suivante.",
  takers: "Qui l’a relevé",
  taker: (name, place) => name ?? `Ami ${place}`,
  sender: (name) => name ?? "Votre ami",
  unfinished: "Pas encore terminé",
  show: "Comparer",
  withdraw: {
    title: "Retirer ce défi ?",
    about: "Son lien ne fonctionnera plus et ses résultats seront supprimés pour tous. Chacun garde ses parties.",
    confirm: "Retirer le défi",
  },
};

export const comparisonText: typeof en.comparisonText = {
  verdict(yours, theirs, name) {
    if (yours === theirs) return `${name} et vous êtes ex æquo`;
    return yours < theirs ? `Vous gagnez de ${points(theirs - yours)}` : `${name} gagne de ${points(yours - theirs)}`;
  },
  label: "Les deux résultats",
  measure: "Résultat",
  you: "Vous",
  score: "Score",
  help: "Aide",
  noHelp: "Aucune",
  lost: "Coût des choix",
  strokes: (lost) => formatDecimal(lost, 1),
  working: "…",
  unknown: "–",
  aboutLost: "Le coût des choix de chaque joueur, en points, est jugé d’après les seules cartes qu’il pouvait voir.",
  hole: (hole) => `Trou ${hole}`,
  holeScore: (score, assisted) => formatScore(score) + (assisted ? " avec aide" : ""),
  replays: "Revoir les parties",
  whose: "Joueur",
  whichHole: "Trou",
  closed: "Vous pourrez revoir les parties une fois terminé votre essai classé sur cette donne du jour.",
};

export const listText: typeof en.listText = {
  none: "Terminez une donne ou un parcours, puis choisissez « Défier un ami ». Il reçoit un lien court et joue les mêmes cartes.",
  play: "Jouer une donne",
  sent: (finished) =>
    finished === 0
      ? "Envoyé : pas encore de résultat"
      : plural(finished, { one: "Envoyé : # résultat", other: "Envoyé : # résultats" }),
  received: (name, total) => `${orFriend(name)} a fait ${formatScore(total)}`,
  fresh: (count) => plural(count, { one: "# nouveau", other: "# nouveaux" }),
  open: "Ouvrir",
  toPlay: "Jouer",
};

export const newsText: typeof en.newsText = {
  label: "Nouvelles",
  played: (name, count) =>
    count > 1 ? plural(count, { other: "# nouveaux résultats à vos défis" }) : `${orFriend(name)} a relevé votre défi`,
  see: "Voir",
  dismiss: "Fermer",
};
