import type * as en from "../en";
import { formatMoment } from "./format";

export const freshStartText: typeof en.freshStartText = {
  title: "Começar do zero",
  about: "Deixe seus primeiros jogos para trás. Nada é excluído, e você pode mudar de ideia.",
  since: (time) =>
    `Você começou do zero em ${formatMoment(time)}. Aqui só contam os jogos iniciados desde então, exceto nas séries diárias.`,
  noneSince: "Você não tem jogos com esta regra e este nível desde que começou do zero.",
  start: "Zerar minhas estatísticas",
  undo: "Voltar a contar todos os meus jogos",
  question: {
    title: "Começar do zero?",
    about:
      "Suas vitórias, pontuações, série de vitórias e handicap recomeçam no próximo jogo novo, em todas as regras e em todos os seus aparelhos. Um jogo já iniciado não vai contar, a menos que esteja em um aparelho que ainda não o enviou. Ficam mantidos seus jogos e as análises deles, as séries diárias, as medalhas, o rating de enigmas e os resultados nos rankings e com amigos.",
    confirm: "Começar do zero",
  },
};
