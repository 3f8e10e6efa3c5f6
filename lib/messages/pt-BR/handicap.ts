import { HANDICAP_GAMES, USUAL_STAKE } from "../../engine/handicap";
import type * as en from "../en";
import { formatDecimal, plural } from "./format";
import { strokeWord } from "./grammar";

const inStrokes = (amount: number): string => `${formatDecimal(amount, 1)} ${strokeWord(amount)}`;

export const handicapText: typeof en.handicapText = {
  title: "Seu handicap",
  figure: (strokes) => formatDecimal(strokes, 1),
  provisional: (games) => `Provisório: ${games} de ${HANDICAP_GAMES} jogos`,
  about: (games) =>
    `Uma estimativa das tacadas que suas escolhas custam em uma mão comum, com base ${plural(games, { one: "no seu único jogo", other: "nos seus últimos # jogos" })} sem ajuda, em qualquer nível. Quanto menos, melhor: o melhor jogo dá 0, e jogar qualquer carta que encaixe, cerca de ${USUAL_STAKE}.`,
  change(strokes, games) {
    if (Math.abs(strokes) < 0.5) return `A menos de meia tacada do que era há ${games} jogos.`;
    return `${inStrokes(Math.abs(strokes))} ${strokes < 0 ? "melhor" : "pior"} que há ${games} jogos.`;
  },
  chart: (games) => `Handicap após cada um dos seus últimos ${games} jogos`,
  none: "Jogue uma nova mão até o fim, sem dicas e sem desfazer compras, e seu handicap aparecerá aqui.",
  looking: (games) => plural(games, { one: "Analisando mais # jogo…", other: "Analisando mais # jogos…" }),
  habit: "Seu hábito mais caro",
  cure: (theme) => `Para corrigir: ${theme[0].toLowerCase()}${theme.slice(1)}`,
  habitCost: (lost, games, of) =>
    of === 1
      ? `Custou cerca de ${inStrokes(lost)} no seu jogo.`
      : `Apareceu em ${games} dos seus últimos ${of} jogos e custou cerca de ${inStrokes(lost)} por jogo, na média de todos.`,
  practise: "Treinar",
  replay: "Treinar com seus erros",
};
