import type * as en from "../en";

export const reportText: typeof en.reportText = {
  open: "Signaler un nom",
  about:
    "Un nom est obscène, injurieux ou révèle des informations privées ? L’administrateur du site le verra et pourra le masquer. Le joueur ne saura pas qui l’a signalé.",
  which: "Nom à signaler",
  choose: "Choisissez un nom",
  send: "Envoyer le signalement",
  sent: "Merci. Le nom est soumis à l’administrateur, et reste affiché à moins qu’il ne le masque.",
};
