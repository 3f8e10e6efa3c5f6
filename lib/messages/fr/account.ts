import type * as en from "../en";
import { formatDay, plural } from "./format";

export const accountText: typeof en.accountText = {
  unreachable: "Le site est injoignable. Vous pouvez quand même jouer à la table.",
  noAccount: "Pas besoin de compte pour jouer. Voici ce qu’un compte apporte.",
  signedOut: "Cet appareil a été déconnecté. Reconnectez-vous, et les coups qu’il n’a pas envoyés seront enregistrés.",
  guestSignedOut:
    "Cet appareil a été déconnecté et ses parties ne sont plus enregistrées. Créez un compte ou connectez-vous : elles vous suivront. Sa série de donnes du jour et ses médailles ne suivront pas, sauf si vous l’associez avec le code d’un appareil encore connecté.",
  signedOutNotice:
    "Cet appareil a été déconnecté. <account>Connectez-vous pour continuer à enregistrer</account> et voir toutes vos parties.",
  admin: "Ouvrir la page d’administration",
  newGuest: "Continuer en nouvel invité",
  aboutNewGuest:
    "Pas de compte, ni d’autre appareil où obtenir un code ? Les parties de cet appareil peuvent être enregistrées à nouveau. Une donne du jour déjà envoyée garde sa place au classement et vous suit comme une partie ordinaire.",
  aboutOtherPerson:
    "Ce compte est celui de quelqu’un d’autre ? Ce qui a été joué ici depuis sa déconnexion vous revient. Le compte garde ses propres parties.",
  badConfirmation:
    "Ce lien de confirmation est incorrect ou date de plus d’une heure. Connectez-vous pour en demander un autre.",
};

export const benefitText: typeof en.benefitText = {
  label: "Les avantages d’un compte",
  kept: { title: "Gardez vos résultats", about: "Parties et séries restent, même si le navigateur est vidé." },
  anywhere: { title: "Jouez partout", about: "Connectez-vous sur tout appareil et reprenez votre partie." },
  named: { title: "Faites-vous un nom", about: "Votre nom au classement et sur les cartes de score." },
};

export const fieldText: typeof en.fieldText = {
  name: "Nom, visible des autres joueurs",
  email: "E-mail",
  newEmail: "Nouvelle adresse",
  password: "Mot de passe",
  yourPassword: "Votre mot de passe",
  currentPassword: "Mot de passe actuel",
  firstPassword: (least) => `Mot de passe (au moins ${least} caractères)`,
  newPassword: (least) => `Nouveau mot de passe (au moins ${least} caractères)`,
};

export const signInText: typeof en.signInText = {
  label: "Se connecter ou créer un compte",
  legend: "Les parties jouées ici en invité vous suivent",
  modes: { up: "Je m’inscris", in: "J’ai un compte" },
  taken: "Cette adresse a déjà un compte. Connectez-vous ici.",
  create: "Créer un compte",
  signIn: "Se connecter",
  passkey: "Utiliser une clé d’accès",
  forgotten: "Mot de passe oublié ?",
  address: "L’adresse de votre compte",
  sendReset: "Envoyer un lien de réinitialisation",
  resetSent:
    "Si cette adresse a un compte, le site lui enverra un lien, en réessayant pendant une heure au besoin. Si rien n’arrive, demandez-en un au responsable du site.",
  noMail: "Ce site n’envoie pas d’e-mails. Demandez un lien de réinitialisation à son responsable.",
};

export const resetText: typeof en.resetText = {
  submit: "Définir le mot de passe",
  about:
    "Tous les appareils seront déconnectés et toutes les clés d’accès supprimées, au cas où quelqu’un d’autre aurait accédé à votre compte.",
  done: "Votre mot de passe est modifié. Tous les appareils ont été déconnectés et toutes les clés d’accès supprimées. <account>Connectez-vous</account> avec le nouveau mot de passe.",
};

export const newAddressText: typeof en.newAddressText = {
  about: "L’adresse qui a reçu ce lien deviendra votre adresse de connexion.",
  submit: "Utiliser cette adresse",
  done: "Votre adresse est désormais <email></email>. Accédez à <account>votre compte</account>.",
};

export const profileText: typeof en.profileText = {
  signedInAs: "Compte de <name></name>",
  address: (email, isConfirmed) => `${email} ${isConfirmed ? "(confirmée)" : "(pas encore confirmée)"}`,
  confirmAgain: "Renvoyer la confirmation",
  confirmationSent: "Le site vous enverra un lien par e-mail, en réessayant pendant une heure au besoin.",
  otherAddress: "Utiliser une autre adresse",
  changeAddress: "Changer d’adresse",
  addressChanged: "Adresse modifiée. Connectez-vous désormais avec la nouvelle.",
  addressAwaited: (email) =>
    `Le site enverra un lien à ${email}. Votre adresse changera quand vous l’utiliserez, dans un délai d’une heure.`,
  rename: "Changer de nom",
  renamed: "Nom modifié.",
  renamedButHidden: "Nom modifié. Comme il contient un @, les autres joueurs ne le verront pas.",
  changePassword: "Changer de mot de passe",
  passwordChanged: "Mot de passe modifié. Vos autres appareils ont été déconnectés.",
  passwordChangedNotPasskeys:
    "Mot de passe modifié. Vos autres appareils ont été déconnectés. Les clés d’accès restent valables : supprimez celles qui ne sont pas à vous.",
};

const sentences = (...all: (string | false)[]): string => all.filter(Boolean).join(" ");

const setAsideLost = (games: number): string | false =>
  games > 0 &&
  plural(games, {
    one: "Les coups non envoyés de # partie, gardés pour un autre joueur qui était connecté ici, seront perdus.",
    other: "Les coups non envoyés de # parties, gardés pour un autre joueur qui était connecté ici, seront perdus.",
  });

export const signOutText: typeof en.signOutText = {
  signOut: "Se déconnecter",
  warning: ({ own, setAside }) => ({
    title: "Des coups ne sont pas enregistrés",
    about: sentences(
      "La déconnexion efface les parties de cet appareil.",
      own > 0 &&
        plural(own, {
          one: "Les derniers coups de # partie ne sont pas parvenus au serveur et seront perdus.",
          other: "Les derniers coups de # parties ne sont pas parvenus au serveur et seront perdus.",
        }),
      setAsideLost(setAside),
    ),
    cancel: "Rester connecté",
    confirm: "Se déconnecter quand même",
  }),
};

export const deviceText: typeof en.deviceText = {
  title: "Vos appareils",
  name: (browser, system) => `${browser || "Un navigateur"}${system ? ` sur ${system}` : ""}`,
  thisOne: "Cet appareil",
  lastSeen: (time) => `Dernière activité le ${formatDay(time)}`,
  removal: { verb: "Révoquer", label: (name) => `Révoquer ${name}` },
};

export const passkeyText: typeof en.passkeyText = {
  title: "Clés d’accès",
  name: (number) => `Clé d’accès ${number}`,
  added: (time) => `Ajoutée le ${formatDay(time)}`,
  removal: { verb: "Supprimer", label: (name) => `Supprimer ${name}` },
  add: "Ajouter une clé d’accès",
  needSecurePage: "Pour les clés d’accès, le site doit être ouvert en HTTPS par son nom de domaine, ou sur localhost.",
};

export const linkText: typeof en.linkText = {
  title: "Continuer sur un autre appareil",
  qrCode: "Code QR qui ouvre le lien",
  howTo: (host) =>
    `Scannez ceci, ou ouvrez <b>${host}/link</b> sur l’autre appareil et saisissez le code. Il est valable une fois, pendant dix minutes.`,
  about: "Un code court permet de retrouver ces parties sur un autre appareil.",
  joined: (device) => `${device} est associé et partage désormais vos parties.`,
  expired: "Ce code a expiré.",
  show: "Afficher un code",
  another: "Créer un autre code",
  playFirst:
    "Dès que vous aurez joué un coup ici, un code court permettra de retrouver vos parties sur un autre appareil.",
  haveCode: "J’ai un code",
  code: "Code",
  aboutJoining:
    "Les deux appareils partageront les mêmes parties, y compris celles jouées ici en invité. N’utilisez qu’un code venant de l’un de vos appareils.",
  join: "Associer et continuer ici",
};

export const dataText: typeof en.dataText = {
  title: "Vos données",
  download: "Tout télécharger en JSON",
  clearDevice: "Vider cet appareil",
  deleteGames: "Supprimer mes parties",
  deleteAccount: "Supprimer mon compte",
  backups: (days) =>
    days === null
      ? "Le site ne fait pas de sauvegardes de lui-même. Si son responsable en fait, elles contiennent vos données tant qu’elles sont conservées."
      : plural(days, {
          one: "Après la suppression de vos données, les sauvegardes quotidiennes du site en gardent une copie pendant encore # jour environ.",
          other:
            "Après la suppression de vos données, les sauvegardes quotidiennes du site en gardent une copie pendant encore # jours environ.",
        }),
  nothingHeld: "Rien n’est conservé à votre sujet sur cet appareil.",
  setAside: (games) =>
    plural(games, {
      one: "Cet appareil garde les coups non envoyés de # partie pour un joueur qui était connecté ici, jusqu’à son retour.",
      other:
        "Cet appareil garde les coups non envoyés de # parties pour un joueur qui était connecté ici, jusqu’à son retour.",
    }),
  deleting: (setAside) => ({
    title: "Supprimer définitivement ?",
    about: sentences(
      "Parties, résultats, séries et cote, tout disparaîtra : du serveur, de cet appareil, et de vos autres appareils à leur prochaine connexion.",
      "Vous quitterez vos clubs, et les défis que vous avez lancés seront retirés.",
      setAsideLost(setAside),
      "Cette action est irréversible.",
    ),
    confirm: "Tout supprimer",
  }),
  clearing: (owner, setAside) => ({
    title: "Vider cet appareil ?",
    about: sentences(
      "Toutes les parties de cet appareil seront effacées, envoyées ou non.",
      owner !== null && "Ce qui a été envoyé reste sur le serveur.",
      owner?.isGuest === true && "Un invité ne peut y accéder que depuis un autre appareil associé.",
      setAsideLost(setAside),
      "Cette action est irréversible.",
    ),
    confirm: "Tout effacer",
  }),
};
