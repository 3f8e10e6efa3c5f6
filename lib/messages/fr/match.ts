import { IDLE_LIMIT_MS, MAX_SEATS } from "../../engine/match";
import type * as en from "../en";
import { cardCount, RULE_NAMES } from "./cards";
import { formatList, formatScore, plural } from "./format";

export const BOT_NAMES: typeof en.BOT_NAMES = {
  careless: "Robot étourdi",
  casual: "Robot amateur",
  "longest-run": "Robot glouton",
  caddie: "Le caddie",
};

const set = (name: string): string => `\u2068${name}\u2069`;
const MOST_NAMED = 3;
const listOf = (names: string[]): string =>
  names.length > MOST_NAMED ? plural(names.length, { other: "# joueurs" }) : formatList(names.map(set));
const holeCount = (holes: number): string => plural(holes, { one: "# trou", other: "# trous" });
const IDLE_LIMIT = plural(IDLE_LIMIT_MS / 60_000, { one: "# minute", other: "# minutes" });

export const matchText: typeof en.matchText = {
  title: "Match en direct",
  you: "Vous",
  unnamed: (place) => `Joueur ${place}`,
  namesake: (name, count) => `${name} (${count})`,
  format: (holes, rules) => `${holeCount(holes)}, règle ${RULE_NAMES[rules]}`,
  howItWorks: "Comment se déroule un match",
  points: [
    "Tout le monde joue la même donne en même temps. Videz les colonnes en jouant des cartes d’un rang juste au-dessus ou au-dessous de celle de la défausse, et piochez quand rien ne va.",
    "Chaque carte laissée vaut un point ; si vous les retirez toutes, chaque carte restée dans la pioche en enlève un. Le total le plus bas l’emporte, et la vitesse ne compte pas.",
    "Il n’y a pas d’indices. Un coup de colonne peut être annulé, mais un tirage est définitif. Personne ne voit la pioche, pas même les robots.",
    `Après ${IDLE_LIMIT} sans jouer, votre trou est concédé, avec les cartes restantes pour score.`,
  ],
  guide: "Vous découvrez le Golf ? <guide>Voyez comment jouer</guide>.",
  connecting: "Recherche de votre match…",
  unreachable: "Le site est injoignable. Cette page continue d’essayer.",
  notYours:
    "Vous n’avez pas de place dans ce match. Demandez le lien d’invitation à son hôte ou, si vous l’avez rejoint sur un autre appareil, <account>associez celui-ci</account>. Un match qui n’est pas lancé dans les 24 heures est supprimé.",
  newMatch: "Nouveau match",
};

export const startText: typeof en.startText = {
  title: "Créer un match",
  holes: "Trous",
  lengths: { 1: "1 trou", 3: "3 trous", 9: "9 trous" },
  about: `Jouez les mêmes donnes en même temps que vos amis (jusqu’à ${MAX_SEATS - 1}), ou tout de suite contre un robot.`,
  create: "Créer le match",
  open: "Vos matchs en cours",
  past: "Matchs passés",
  against: (names) => (names.length > 0 ? `Contre ${listOf(names)}` : "Personne d’autre n’est arrivé"),
  waiting: "Pas commencé",
  left: "Match quitté",
  actions: { waiting: "Ouvrir", playing: "Reprendre", over: "Résultat" },
  join: "Rejoindre le match",
  noSuchInvite:
    "Aucun match ne correspond à cette invitation. Le lien est peut-être tronqué, ou le match fermé. Demandez un nouveau lien.",
  startOwn: "Ou <start>créez votre propre match</start>.",
};

export const lobbyText: typeof en.lobbyText = {
  players: (count) => `Joueurs : ${count} sur ${MAX_SEATS}`,
  roles: (isYou, isHost) => (isYou && isHost ? "vous, hôte" : isYou ? "vous" : isHost ? "hôte" : ""),
  remove: (name) => `Retirer ${set(name)}`,
  start: "Lancer le match",
  alone: "Invitez un ami ou ajoutez un robot.",
  ready: "Lancez le match quand tout le monde est là. Personne ne pourra le rejoindre ensuite.",
  waitingFor: (host) => `${set(host)} doit lancer le match. Patientez.`,
  seatBot: "Ajouter un robot",
  strengths: {
    careless: "Joue au hasard",
    casual: "Prévoit 3 cartes",
    "longest-run": "Joue la plus longue suite",
    caddie: "Le plus fort",
  },
  invite: "Inviter des amis",
  invitation: "Venez faire un match de Golf Solitaire en direct avec moi :",
  leave: "Quitter ce match",
};

export const playText: typeof en.playText = {
  hole: (hole, holes) => (holes === 1 ? "Match en un trou" : `Trou ${hole} sur ${holes}`),
  yourTurn: (title) => `À vous · ${title}`,
  total: "Total",
  limit: "Délai",
  hurry: "Jouez vite, sinon ce trou sera concédé.",
  live: "En direct",
  reconnecting: "Reconnexion",
  cutOff: "Connexion perdue. Vos coups sont gardés, mais il faut attendre pour piocher.",
  rules: {
    "draw-is-final": "En match, un tirage est définitif.",
    "no-help": "En match, ni indice ni retour au début.",
    "no-more-undos": "Plus rien ne peut être annulé sur ce trou.",
  },
  rivals: "Cartes restant à vos adversaires",
  cardsLeft: (cards) => plural(cards, { other: "reste <b>#</b>" }),
  cleared: (score) => `Les colonnes sont vides, pour un score de ${formatScore(score)}.`,
  rivalPlaying: (name, cards) => `${set(name)} a encore ${cardCount(cards)}.`,
  rivalEnded: (name, score) => `${set(name)} a fait ${formatScore(score)}.`,
  rivalConceded: (name, score) => `${set(name)} a concédé le trou, à ${formatScore(score)}.`,
  rivalLeft: (name) => `${set(name)} a quitté le match.`,
  tools: {
    undo: { label: "Annuler", title: "Annuler un coup de colonne (U)" },
    card: { label: "Scores", title: "Les scores de chacun jusqu’ici" },
    keys: { label: "Touches", title: "Jouer au clavier (?)" },
    leave: { label: "Quitter", title: "Quitter le match" },
  },
  keys: [
    ["1 à 7", "Jouer la carte de cette colonne"],
    ["D ou Espace", "Piocher"],
    ["U ou Ctrl + Z", "Annuler un coup de colonne"],
    ["N", "Passer au trou suivant"],
    ["S", "Annoncer où en sont vos adversaires"],
    ["Maj + 1 à 7", "Annoncer toute une colonne"],
    ["E", "Annoncer toutes les cartes libres"],
    ["W", "Annoncer la défausse et ce qui reste"],
  ],
  leaving: {
    title: "Quitter le match ?",
    about:
      "Les autres continuent. Chaque trou que vous n’avez pas terminé est concédé, et vous ne pourrez pas revenir.",
    cancel: "Continuer",
    confirm: "Quitter",
  },
};

export const resultText: typeof en.resultText = {
  label: "Résultat",
  scored: (score) => (score <= 0 ? `Tableau vidé : ${formatScore(score)}` : `Vous avez fait ${formatScore(score)}`),
  conceded: "Trou concédé",
  youLeft: "Vous avez quitté ce match",
  waitingFor: (names) => `On attend encore : ${listOf(names)}.`,
  lead(isYours, others) {
    if (isYours) return others.length > 0 ? "Vous menez ex æquo" : "Vous menez";
    return others.length > 1 ? "Égalité en tête" : `${set(others[0])} mène`;
  },
  win(isYours, others) {
    if (isYours) return others.length > 0 ? "Vous gagnez ex æquo" : "Vous gagnez le match";
    return others.length > 1 ? "Victoire partagée" : `${set(others[0])} a gagné`;
  },
  after: (hole, holes) => `Après le trou ${hole} sur ${holes}. Le total le plus bas l’emporte.`,
  lowestWins: "Le total le plus bas l’emporte.",
  next: (hole) => `Jouer le trou ${hole}`,
  rematch: "Revanche",
  joinRematch: "Rejoindre la revanche",
  toReview: "Analyser le jeu",
  card: "Carte de score",
  shortCard: "Classement",
  player: "Joueur",
  holeHeading: (hole) => `Trou ${hole}`,
  playingMark: "…",
  stillPlaying: "Joue encore",
  concededMark: "*",
  concededKey: "* Concédé",
  review: "Analyse",
  whichHole: "Trou",
  whosePlay: "Joueur",
  noMoves: "Aucun coup n’a été joué sur ce trou.",
  deleted: "Les coups de ce joueur ont été supprimés avec ses données.",
};
