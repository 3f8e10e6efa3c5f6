import type * as en from "../en";

const IF_NOT_YOU = "Si vous n’avez rien demandé, ignorez ce message : rien ne changera.";

export const resetMail: typeof en.resetMail = {
  subject: "Réinitialisez votre mot de passe Golf Solitaire",
  body: (link) =>
    `Pour choisir un nouveau mot de passe, ouvrez ce lien dans l’heure qui suit votre demande :\n\n${link}\n\n${IF_NOT_YOU}\n`,
};

export const confirmationMail: typeof en.confirmationMail = {
  subject: "Confirmez votre adresse pour Golf Solitaire",
  body: (link) =>
    `Pour confirmer votre adresse, ouvrez ce lien dans l’heure qui suit votre demande :\n\n${link}\n\n${IF_NOT_YOU}\n`,
};

export const newAddressMail: typeof en.newAddressMail = {
  subject: "Transférez votre compte Golf Solitaire à cette adresse",
  body: (link) =>
    `Pour vous connecter désormais avec cette adresse, ouvrez ce lien dans l’heure qui suit votre demande :\n\n${link}\n\n${IF_NOT_YOU}\n`,
};
