import type * as en from "../en";

const IGNORE = "Se você não pediu isso, ignore esta mensagem e nada vai mudar.";

export const resetMail: typeof en.resetMail = {
  subject: "Redefina sua senha do Golf Solitaire",
  body: (link) =>
    `Para escolher uma nova senha, abra este link em até uma hora após o pedido:\n\n${link}\n\n${IGNORE}\n`,
};

export const confirmationMail: typeof en.confirmationMail = {
  subject: "Confirme seu e-mail no Golf Solitaire",
  body: (link) => `Para confirmar seu e-mail, abra este link em até uma hora após o pedido:\n\n${link}\n\n${IGNORE}\n`,
};

export const newAddressMail: typeof en.newAddressMail = {
  subject: "Transfira sua conta do Golf Solitaire para este e-mail",
  body: (link) =>
    `Para entrar com este e-mail de agora em diante, abra este link em até uma hora após o pedido:\n\n${link}\n\n${IGNORE}\n`,
};
