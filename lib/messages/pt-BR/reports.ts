import type * as en from "../en";

export const reportText: typeof en.reportText = {
  open: "Denunciar um nome",
  about:
    "Algum nome é obsceno, ofensivo ou expõe dados pessoais de alguém? O administrador do site vai vê-lo e pode ocultá-lo. O jogador não é informado de quem denunciou.",
  which: "Nome a denunciar",
  choose: "Escolha um nome",
  send: "Enviar a denúncia",
  sent: "Agradecemos. O nome está na fila do administrador e continua aqui, a menos que ele o oculte.",
};
