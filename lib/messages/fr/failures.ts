import { DECK_SIZE, formatCard } from "../../engine/card";
import { RULE_SETS } from "../../engine/rules";
import type * as en from "../en";
import { plural } from "./format";

export const OWN_FAILURES: typeof en.OWN_FAILURES = {
  "solver-not-loaded": "Impossible de charger le solveur. Vérifiez votre connexion ou actualisez la page.",
  "cookies-blocked":
    "Ce navigateur bloque le cookie du site : impossible d’enregistrer ou de se connecter. Autorisez les cookies pour ce site, puis actualisez la page.",
  "passkey-unknown":
    "Cette clé d’accès n’appartient plus à aucun compte ici. Connectez-vous avec votre mot de passe et ajoutez-en une nouvelle.",
  "passkey-not-added":
    "La clé d’accès n’a pas été ajoutée. L’opération a peut-être été annulée, ou cet appareil en a déjà une.",
  "passkey-not-accepted": "La clé d’accès n’a pas été acceptée. Réessayez, ou connectez-vous avec votre mot de passe.",
  "link-bad-rules": `La règle de ce lien doit être l’une des suivantes : ${RULE_SETS.join(", ")}.`,
  "link-bad-date": "La date de ce lien n’est pas valide. Elle doit être de la forme 2027-01-31.",
  "link-cut-round": "Ce lien est tronqué : il ne contient pas les neuf donnes de son parcours. Redemandez-le.",
  "link-bad-number": "Aucune donne ne porte ce numéro.",
  "link-without-deal": "Ce lien n’indique pas quelle donne jouer.",
  "no-webassembly":
    "Les indices, les analyses et le solveur ont besoin de WebAssembly, absent ou désactivé dans ce navigateur. Mettez-le à jour, ou quittez son mode Isolement ou de sécurité renforcée. Vous pouvez quand même jouer.",
  "game-not-found": "Cette partie n’est pas sur cet appareil, et le serveur ne la trouve pas parmi les vôtres.",
  "daily-not-begun": "Cette journée n’a encore commencé nulle part.",
  "daily-too-old": "Cette date remonte à plus d’un an, et sa donne n’a jamais été distribuée.",
};

const UNKNOWN_HOST =
  "Le site ne reconnaît pas l’adresse que vous avez ouverte : impossible d’y enregistrer ou de s’y connecter. Ouvrez-le à son adresse habituelle. Si vous gérez le site, indiquez celle-ci dans GOLF_URL.";
const SPENT_LINK =
  "Ce lien est incomplet, a déjà servi, a été remplacé ou date de plus d’une heure. Demandez-en un nouveau.";
const WRONG_PASSWORD = "Ce n’est pas votre mot de passe actuel.";
const OBSCENE_NAME =
  "Ce nom semble obscène ou injurieux, et d’autres joueurs le verraient. Choisissez-en un autre. Si c’est votre vrai nom, veuillez nous excuser : essayez-le sous une autre forme.";
const TAKEN_ADDRESS = "Cette adresse a déjà un compte.";

export const SERVER_FAILURES: typeof en.SERVER_FAILURES = {
  bad_code:
    "Ce code est incorrect, a déjà servi ou date de plus de dix minutes. Créez-en un nouveau sur l’autre appareil.",
  already_signed_in: "Cet appareil est connecté à un autre compte. Déconnectez-vous d’abord.",
  bad_token: SPENT_LINK,
  wrong_password: WRONG_PASSWORD,
  obscene_name: OBSCENE_NAME,
  OBSCENE_NAME,
  name_not_shown: "Ce nom n’est plus affiché ici : il n’y a rien à signaler.",
  email_taken: TAKEN_ADDRESS,
  not_an_account: "Un invité n’a pas d’adresse. Créez d’abord un compte.",
  match_full: "Ce match est complet.",
  match_started: "Ce match a déjà commencé : personne ne peut plus le rejoindre ni en être retiré.",
  too_few_players: "Il faut deux joueurs pour un match. Invitez un ami ou ajoutez un robot.",
  not_host: "Seul l’hôte du match peut faire cela.",
  club_full: "Ce club est complet. Vous pourrez le rejoindre quand un membre l’aura quitté.",
  too_many_clubs: "Vous avez atteint le nombre maximal de clubs par joueur. Quittez-en d’abord un.",
  not_owner: "Seul le propriétaire du club peut faire cela, et le club a été cédé à quelqu’un d’autre.",
  challenge_full: "Ce défi a atteint son nombre maximal de participants.",
  not_finished: "Cette partie n’est pas encore terminée.",
  deal_differs:
    "Ces cartes sont celles d’une donne du jour encore ouverte. Avec une autre règle, elles priveraient un ami de son classement.",
  busy: "Le solveur est occupé. Réessayez dans un instant.",
  INVALID_EMAIL_OR_PASSWORD: "Cette adresse e-mail et ce mot de passe ne correspondent à aucun compte.",
  INVALID_EMAIL: "Cette adresse e-mail est incomplète. Elle doit être de la forme nom@example.com.",
  INVALID_ORIGIN: UNKNOWN_HOST,
  EMAIL_ALREADY_VERIFIED: "Cette adresse a déjà été confirmée.",
  EMAIL_MISMATCH: "L’adresse du compte a changé. Actualisez la page.",
  PASSKEY_NOT_FOUND: "Cette clé d’accès a déjà été supprimée.",
  INVALID_PASSWORD: WRONG_PASSWORD,
  INVALID_NAME: "Ce nom ne convient pas. Il doit contenir autre chose que des espaces et tenir sur une courte ligne.",
  INVALID_TOKEN: SPENT_LINK,
  PASSWORD_TOO_SHORT: "Ce mot de passe est trop court.",
  PASSWORD_TOO_LONG: "Ce mot de passe est trop long.",
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: TAKEN_ADDRESS,
};

const TOO_LONG = SERVER_FAILURES.PASSWORD_TOO_LONG;

export const FIELD_FAILURES: typeof en.FIELD_FAILURES = {
  email: SERVER_FAILURES.INVALID_EMAIL,
  name: SERVER_FAILURES.INVALID_NAME,
  nickname: SERVER_FAILURES.INVALID_NAME,
  password: TOO_LONG,
  newPassword: TOO_LONG,
  currentPassword: TOO_LONG,
  token: SPENT_LINK,
  code: SERVER_FAILURES.bad_code,
};

export const failureText: typeof en.failureText = {
  unreachable: "Le site est injoignable. Vérifiez votre connexion et réessayez.",
  unknownHost: UNKNOWN_HOST,
  signedOut: "Cet appareil a été déconnecté. Reconnectez-vous sur la page Compte.",
  tooMany: (seconds) =>
    seconds === undefined
      ? "Trop de tentatives. Patientez un peu, puis réessayez."
      : plural(seconds, {
          one: "Trop de tentatives. Réessayez dans # seconde.",
          other: "Trop de tentatives. Réessayez dans # secondes.",
        }),
  notAccepted: "Le site a refusé cette demande. Vérifiez votre saisie et réessayez.",
  unavailable: "Le site ne peut pas répondre pour le moment. Réessayez dans un instant.",
  unknown: "Une erreur s’est produite. Réessayez ou actualisez la page.",
  brokenLayout(problem) {
    const start = "Ce lien ne contient pas une donne complète :";
    if (problem.code === "not-a-card") return `${start} « ${problem.text} » n’est pas une carte.`;
    if (problem.code === "repeated") return `${start} ${formatCard(problem.card)} apparaît deux fois.`;
    return `${start} il faut ${DECK_SIZE} cartes et non ${problem.count}. Il manque ${formatCard(problem.card)}.`;
  },
};
