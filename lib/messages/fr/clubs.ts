import { DAYS_COUNTED, MISSED_DAY } from "../../engine/club-week";
import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatDate, formatScore, plural } from "./format";
import { capitalised } from "./grammar";

const SHORT_DATE = { day: "numeric", month: "long" } as const;

export const clubsText: typeof en.clubsText = {
  yours: "Vos clubs",
  none: "Vous n’êtes encore dans aucun club. Pour en rejoindre un, ouvrez son lien d’invitation ou scannez son code QR.",
  summary: (size, rules) => `${plural(size, { one: "# membre", other: "# membres" })} · règle ${RULE_NAMES[rules]}`,
  owned: "Propriétaire",
  open: "Ouvrir",
  start: "Créer un club",
  about: (most) =>
    `Jusqu’à ${most} personnes jouent chaque jour la même donne, quand elles veulent, pour un classement hebdomadaire. Pas besoin de compte.`,
  name: "Nom du club",
  rules: "Règle de la donne du jour",
  aboutRules: "La règle Boucle est la plus indulgente, et la Stricte est la classique. Ce choix est définitif.",
  create: "Créer le club",
};

export const joinText: typeof en.joinText = {
  about:
    "Dans un club, tout le monde joue chaque jour la même donne de Golf Solitaire. Cela prend quelques minutes, et le score le plus bas l’emporte.",
  shared:
    "Ses membres verront votre pseudo et vos scores aux donnes du jour, même passés. Vous pouvez partir à tout moment.",
  join: "Rejoindre le club",
  dead: "Cette invitation est incomplète ou a été remplacée, ou son club a fermé. Demandez un nouveau lien à un membre.",
};

export const clubText: typeof en.clubText = {
  title: "Club",
  missing: "Vous n’êtes membre d’aucun club à cette adresse. Pour en rejoindre un, il vous faut son lien d’invitation.",
  elsewhere: "Si vous l’avez rejoint sur un autre appareil, <account>connectez-vous ou associez celui-ci</account>.",
  allClubs: "Vos clubs",
  member: (name, isYou, place) => (isYou ? (name === null ? "Vous" : `${name} (vous)`) : (name ?? `Joueur ${place}`)),
  unnamed: (place) => `Pour les autres, vous êtes « Joueur ${place} ».`,
  nickname: "Votre nom ici",
  invite: "Inviter des amis",
  alone: "Il n’y a que vous pour l’instant. Envoyez ce lien, ou faites scanner le code.",
  aboutInvite: "Quiconque a ce lien peut rejoindre le club.",
  invitation: (club) => `Rejoignez « ${club} », un club pour jouer la donne du jour de Golf Solitaire :`,
};

export const dayText: typeof en.dayText = {
  title: (date, isToday) =>
    isToday ? "Aujourd’hui" : capitalised(formatDate(date, { weekday: "long", ...SHORT_DATE })),
  earlier: "Jour précédent",
  later: "Jour suivant",
  hidden: "Les scores sont masqués tant que vous n’avez pas joué.",
  play: (isToday) => (isToday ? "Jouer la donne du jour" : "Jouer cette donne"),
  playOn: "Finir votre partie",
  noHelp: "Votre premier essai compte, s’il est terminé sans indice ni tirage annulé.",
  states: {
    unplayed: "N’a pas joué",
    playing: "N’a pas fini",
    hidden: "A joué",
    ranked: "",
    assisted: "Avec aide : sans score",
    late: "Trop tard : sans score",
    voided: "Retiré : sans score",
  },
  absent: (count) => plural(count, { one: "# autre n’a pas joué.", other: "# autres n’ont pas joué." }),
  secret: "?",
};

export const weekText: typeof en.weekText = {
  title: (monday, isThisWeek) => (isThisWeek ? "Cette semaine" : `Semaine du ${formatDate(monday, SHORT_DATE)}`),
  label: "Classement hebdomadaire",
  player: "Joueur",
  total: "Total",
  initial: (date) => formatDate(date, { weekday: "narrow" }),
  day: (date) => formatDate(date, { weekday: "long" }),
  nothing: "–",
  noScore: "Sans score",
  charged: `Sans score, ce qui vaut ${MISSED_DAY}`,
  dropped: (score) => `${formatScore(score)}, non compté`,
  about: `Le total le plus bas sur les ${DAYS_COUNTED} meilleurs jours l’emporte. Un jour sans score vaut ${MISSED_DAY}, et aucun ne vaut plus.`,
  leftOut: "Un jour ne compte qu’une fois que vous l’avez joué, ou qu’il est clos.",
  beforeClub: "Le club n’avait encore aucun membre à la fin de cette semaine.",
  winners: "Palmarès",
  noWinners:
    "Aucun vainqueur pour l’instant. Dès qu’un club a deux membres, celui de chaque semaine est désigné le lundi suivant, à 14 h UTC.",
  formerMember: "Un ancien membre",
  won: (monday, total) => `Semaine du ${formatDate(monday)} · total ${formatScore(total)}`,
};

export const manageText: typeof en.manageText = {
  owner: "Propriétaire",
  title: "Membres et réglages",
  rename: "Renommer le club",
  renamed: "Nom modifié.",
  remove: (name) => ({
    title: `Retirer ${name} ?`,
    about:
      "Ce membre garde ses parties. Le lien d’invitation sera remplacé, pour qu’il ne puisse pas revenir aussitôt.",
    confirm: "Retirer",
  }),
  removed: "Membre retiré. Le lien d’invitation a été remplacé.",
  handOver: (name) => ({
    title: `Céder le club à ${name} ?`,
    about: "Vous restez membre, et seule cette personne pourra vous le rendre.",
    confirm: "Céder le club",
  }),
  replace: {
    title: "Remplacer l’invitation ?",
    about: "Le lien et le code QR actuels ne fonctionneront plus. Les membres déjà inscrits restent.",
    confirm: "Remplacer l’invitation",
  },
  replaced: "Le lien d’invitation a été remplacé.",
  leave: (heir, isLast) => ({
    title: "Quitter ce club ?",
    about: isLast
      ? "Vous en êtes le dernier membre : il fermera définitivement. Vous gardez vos parties."
      : `${heir === null ? "" : `${heir} en deviendra propriétaire. `}Vous gardez vos parties, mais votre nom disparaîtra des semaines que vous avez gagnées. Pour revenir, il faudra une invitation.`,
    confirm: "Quitter le club",
  }),
  close: {
    title: "Fermer ce club définitivement ?",
    about: "Son classement et son palmarès seront supprimés pour tous. Les membres gardent leurs parties.",
    confirm: "Fermer le club",
  },
};
