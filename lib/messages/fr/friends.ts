import type * as en from "../en";

export const friendsText: typeof en.friendsText = {
  title: "Jouer entre amis",
  waysLabel: "Façons de jouer entre amis",
  ways: { "/clubs": "Clubs", "/challenges": "Défis", "/match": "En direct" },
};

export const nicknameText: typeof en.nicknameText = {
  label: "Votre pseudo (facultatif)",
  about:
    "Les personnes qui jouent avec vous le voient, comme toutes celles qui jouent le même parcours. Il n’apparaît pas au classement public.",
  save: "Enregistrer le pseudo",
  saved: "Enregistré.",
  removed: "Vous n’avez plus de pseudo.",
  hidden: "L’administrateur du site a masqué votre nom : les autres ne le voient pas.",
};

export const inviteText: typeof en.inviteText = {
  share: "Partager le lien",
  link: "Lien d’invitation",
  qrCode: "Code QR du lien d’invitation",
};
