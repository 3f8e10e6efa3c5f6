import type * as en from "../en";

const IGNORE = "Si no lo pediste tú, ignora este mensaje y no cambiará nada.";

export const resetMail: typeof en.resetMail = {
  subject: "Restablece tu contraseña de Golf Solitaire",
  body: (link) =>
    `Para elegir una nueva contraseña, abre este enlace en el plazo de una hora desde que lo pediste:\n\n${link}\n\n${IGNORE}\n`,
};

export const confirmationMail: typeof en.confirmationMail = {
  subject: "Confirma tu correo en Golf Solitaire",
  body: (link) =>
    `Para confirmar tu correo, abre este enlace en el plazo de una hora desde que lo pediste:\n\n${link}\n\n${IGNORE}\n`,
};

export const newAddressMail: typeof en.newAddressMail = {
  subject: "Pasa tu cuenta de Golf Solitaire a este correo",
  body: (link) =>
    `Para iniciar sesión con este correo a partir de ahora, abre este enlace en el plazo de una hora desde que lo pediste:\n\n${link}\n\n${IGNORE}\n`,
};
