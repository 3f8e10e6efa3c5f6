import type * as en from "../en";

export const SITE_NAME: typeof en.SITE_NAME = "Golf Solitaire";

export const PAGE_NAMES: typeof en.PAGE_NAMES = {
  "/": "Jouer",
  "/daily": "Donne du jour",
  "/round": "Neuf trous",
  "/clubs": "Amis",
  "/puzzles": "Énigmes",
  "/match": "En direct",
  "/games": "Mes parties",
  "/stats": "Statistiques",
  "/how-to-play": "Règles",
  "/solve": "Solveur",
  "/research": "Probabilités",
  "/account": "Compte",
  "/about": "À propos",
  "/privacy": "Vie privée",
  "/developers": "Développeurs",
};

export const siteText: typeof en.siteText = {
  mainLinks: "Pages principales",
  menu: "Menu",
  settings: "Réglages",
  allPages: "Toutes les pages",
  close: "Fermer",
  cancel: "Annuler",
  loading: "Chargement…",
  tryAgain: "Réessayer",
  reload: "Actualiser",
  backToTable: "Retour à la table",
  ruleSet: "Règle",
  difficulty: "Difficulté",
  copied: "Copié. À coller où vous voulez :",
  copyThis: "Copiez ceci :",
  crashed: "Dans le rough",
  aboutCrash: "Une erreur s’est produite sur cette page. Vos parties enregistrées sont intactes.",
};

export const footerText: typeof en.footerText = {
  motto: "Gratuit et sans publicité. Toutes les donnes que nous vous proposons sont gagnables, preuve à l’appui.",
  site: "Ce site",
  groups: { play: "Jeux", you: "Votre espace", learn: "Apprendre" },
};

export const releaseText: typeof en.releaseText = {
  label: "Nouvelle version",
  ready: "Nouvelle version prête",
  update: "Installer",
  later: "Plus tard",
};

export const languageText: typeof en.languageText = {
  label: "Langue",
  putOff: "Le site est injoignable : la langue changera dès qu’il répondra.",
};
