import { PAR } from "../../engine/position";
import type * as en from "../en";
import { cardCount, LEVEL_NAMES } from "./cards";
import { formatScore } from "./format";
import { capital } from "./grammar";
import { parPhrase } from "./kinds";

const CLOSE = 3;

function verdict(score: number, best: number | undefined): string {
  if (best === undefined) return `O par é ${PAR}.`;
  if (score === best) return `O par é ${PAR}, e ${best > 0 ? "não dá para vencer esta mão" : "ninguém faria melhor"}.`;
  return `O par é ${PAR}, e o melhor possível é ${formatScore(best)}.`;
}

export const endingText: typeof en.endingText = {
  label: "Resultado",
  conceded: "Desistiu do buraco",
  headline(score, best) {
    if (score <= 0) return score === best ? "Vitória perfeita!" : "Você venceu!";
    if (score === best) return "O melhor possível";
    return capital(parPhrase(score, PAR));
  },
  score: "Pontos",
  summary(score, best, first) {
    const wasClose = score > 0 && score <= CLOSE && best !== undefined && best <= 0;
    return [
      wasClose && `Por pouco: a ${cardCount(score)} da vitória.`,
      verdict(score, best),
      first !== null && first !== score && `Na primeira tentativa, você fez ${formatScore(first)}.`,
    ]
      .filter(Boolean)
      .join(" ");
  },
  fold: "Ver as cartas",
  unfold: "Ver o resultado",
  nextHole: "Próximo buraco",
  nextDeal: "Próxima mão",
  review: "Analisar",
  tryAgain: "Repetir",
};

export const suggestionText: typeof en.suggestionText = {
  reasons: { up: "Você vem vencendo estas.", down: "Uma leva de mãos difíceis." },
  offer: (level) => `Tentar ${LEVEL_NAMES[level]}`,
  mark: "Sugerido",
};

export const newGameText: typeof en.newGameText = {
  title: "Novo jogo",
  level: "Nível",
  any: "Qualquer",
  levels: {
    beginner: "Jogar qualquer carta que encaixe costuma dar vitória.",
    easy: "Buscar a maior sequência costuma dar vitória.",
    medium: "A maior sequência raramente basta. Planeje.",
    hard: "Dá para vencer, mas só vendo além da maior sequência.",
    any: "Fácil, médio ou difícil, ao acaso.",
  },
  thisDeal: (number) => `A mão na mesa é a de número <deal>${number}</deal>.`,
  number: "Ou um número de mão",
  deal: "Distribuir",
  kept: "Seu jogo atual fica guardado em <games>Meus jogos</games>.",
};

export const linesText: typeof en.linesText = {
  title: "Qual jogo você quer?",
  about:
    "Você continuou do mesmo ponto em mais de um lugar. Todas as versões ficam guardadas, então dá para mudar de ideia.",
  stay: "Ficar com este",
  switchTo: "Trocar pelo jogado em outro lugar",
  standing({ status, score, cardsLeft, stockLeft }) {
    if (status === "won") return `Vitória, com pontuação ${formatScore(score)}`;
    return `${cardCount(cardsLeft)} nas colunas, ${status === "lost" ? "sem jogadas" : `${stockLeft} no monte`}`;
  },
};

export const rankingText: typeof en.rankingText = {
  title: "Desistir do ranking?",
  about:
    "Ao pedir uma dica ou devolver uma carta comprada, você perde a medalha desta mão do dia e o lugar dela no ranking. Terminar ainda conta para a sua série.",
  cancel: "Seguir sem ajuda",
  confirm: "Desistir",
};

export const keyText: typeof en.keyText = {
  title: "Teclado",
  keys: [
    ["1 a 7", "Jogar a carta dessa coluna"],
    ["D ou Espaço", "Comprar do monte"],
    ["U ou Ctrl + Z", "Desfazer"],
    ["Y ou Ctrl + Shift + Z", "Refazer"],
    ["H", "Dica"],
    ["B", "Voltar, quando uma dica oferecer"],
    ["C", "Perguntar ao caddie"],
    ["R", "Reiniciar"],
    ["N", "Novo jogo"],
    ["Shift + 1 a 7", "Ler uma coluna inteira"],
    ["E", "Ler todas as cartas livres"],
    ["W", "Ler o descarte e o que resta"],
    ["Tab, Enter", "Passar por pilhas e botões, e acionar um"],
    ["?", "Mostrar estas teclas"],
  ],
};
