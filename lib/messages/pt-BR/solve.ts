import type { BoardProblem, PileName } from "../../engine/board-file";
import { rankOf } from "../../engine/card";
import { COLUMN_HEIGHT, WASTE_INDEX } from "../../engine/layout";
import type * as en from "../en";
import { cardCount, cardName, rankName } from "./cards";
import { formatNumber, formatScore, plural } from "./format";
import { capital, isFeminine, theCard } from "./grammar";

export const solveText: typeof en.solveText = {
  title: "Resolva uma mão",
  description:
    "Descubra se uma mão qualquer de Golf Solitaire tem solução, qual é a melhor pontuação e o caminho até ela, nas três regras.",
  lead: "De um baralho de verdade ou de outro programa, resolvida com exatidão no seu navegador.",
  enterAs: "Informe a mão por",
  ways: { number: "Número", file: "Arquivo", cards: "Cartas" },
  number: "Número da mão, como no PySolFC",
  paste: "Cole um tabuleiro do PySolFC, KPatience, black-hole-solver ou Solvitaire, ou digite um. Bastam os valores.",
  upload: "Carregar arquivo",
  unreadable: "Não foi possível abrir o arquivo. Escolha-o de novo.",
  solve: "Resolver",
  whichDeal: (count) =>
    plural(count, {
      one: "Este arquivo tem # mão. Mostrar a de número",
      other: "Este arquivo tem # mãos. Mostrar a de número",
    }),
  noSuchDeal: (count) => `O arquivo não tem essa mão. Escolha de 1 a ${formatNumber(count)}.`,
};

export const verdictText: typeof en.verdictText = {
  example: (number) => `Um exemplo: mão ${number}`,
  numbered: (number) => `Mão ${number}`,
  fromFile: (index, count) =>
    count === 1 ? "Seu tabuleiro" : `Tabuleiro ${formatNumber(index + 1)} de ${formatNumber(count)}`,
  picked: "Suas cartas",
  board: "O tabuleiro lido",
  noSuits: "O tabuleiro omite os naipes, que nunca importam no Golf. Os do caminho são inventados.",
  verdicts: "Vereditos",
  winnable: "Tem solução",
  unwinnable: "Sem solução",
  best: (score) => `Melhor pontuação: ${formatScore(score)}`,
  routeUnder: "Ver o melhor caminho na regra",
  play: "Jogar esta mão",
  share: "Compartilhar esta mão",
};

function place(slot: number): string {
  if (slot === WASTE_INDEX) return "a carta do descarte";
  if (slot > WASTE_INDEX) return `a ${slot - WASTE_INDEX}ª carta do monte`;
  return `a ${(slot % COLUMN_HEIGHT) + 1}ª carta da coluna ${Math.floor(slot / COLUMN_HEIGHT) + 1}`;
}

export const pickerText: typeof en.pickerText = {
  deal: "A mão",
  deck: "O baralho",
  columns: "Colunas, com a carta livre embaixo",
  wasteAndStock: "O descarte e depois o monte, na ordem de compra",
  slot: (slot, card) => `${place(slot)}: ${card === null ? "em branco" : cardName(card)}`,
  rankInSlot: (slot, card) => `${place(slot)}: ${rankName(rankOf(card))}`,
  choose: (slot) => `Escolha ${place(slot)}`,
  complete: "Todas as cartas foram colocadas. Para trocar uma, selecione-a na mão.",
  placed: (card) => `${cardName(card)}, ${isFeminine(rankOf(card)) ? "colocada" : "colocado"}`,
  alreadyPlaced: (card, slot) =>
    `${capital(theCard(card))} já é ${place(slot)}. Escolha outra carta ou corrija aquela.`,
  swapped: (card, other, slot) =>
    `${capital(theCard(card))} trocou de lugar com ${theCard(other)}, que agora é ${place(slot)}.`,
  remove: "Remover carta",
  clear: "Limpar tudo",
};

const PILES = { stock: "O monte", waste: "O descarte", hole: "O buraco", layout: "O tabuleiro" };
const pileName = (pile: PileName): string =>
  "number" in pile ? `${pile.kind === "row" ? "A fileira" : "A coluna"} ${pile.number}` : PILES[pile.kind];

function missing(cards: readonly string[]): string | false {
  const list = cards.join(", ");
  return cards.length > 0 && plural(cards.length, { one: `Falta ${list}.`, other: `Faltam ${list}.` });
}

// "Stock:" and "Waste:" are what the file reader looks for, so they stay in English.
function sentencesFor(problem: BoardProblem): (string | false)[] {
  switch (problem.code) {
    case "empty":
      return ["Não há nada para ler. Cole um tabuleiro ou carregue um arquivo que contenha um."];
    case "tooLarge":
      return [`O arquivo é grande demais: o limite é ${formatNumber(problem.megabytes)} MB.`];
    case "notText":
      return ["Isto não é um arquivo de texto. Salve a mão como texto simples."];
    case "noDeal":
      return ["Nenhuma mão começa aqui nem abaixo. Escreva cartas como 2H ou 10S, separadas por espaços."];
    case "lineTooLong":
      return ["Esta linha é longa demais. Ponha cada mão em uma linha própria."];
    case "noStock":
      return ["Este tabuleiro não tem monte: adicione uma linha que comece com “Stock:”."];
    case "noWaste":
      return ["Este tabuleiro não tem carta de descarte: adicione uma linha que comece com “Waste:”."];
    case "eighthColumn":
      return ["Esta é uma oitava coluna. Se for o monte ou o descarte, comece com “Stock:” ou “Waste:”."];
    case "notACard":
      return [
        `“${problem.word}” não é uma carta. Escreva um valor e um naipe, como em 2H ou 10S.`,
        problem.mayHaveLostSymbol && "Se havia um símbolo de naipe, salve o arquivo como UTF-8.",
      ];
    case "repeatedCard": {
      const { card, firstLine } = problem;
      return [
        firstLine === null
          ? `${card} aparece duas vezes.`
          : `${card} aparece duas vezes, aqui e na linha ${firstLine}.`,
        missing(problem.missing),
      ];
    }
    case "repeatedRank":
      return [
        `O tabuleiro tem ${cardCount(problem.count)} de valor ${problem.rank}, e não 4.`,
        missing(problem.missing),
      ];
    case "repeatedNumber": {
      const { kind, number } = problem;
      return [`Há duas ${kind === "row" ? "fileiras" : "colunas"} com o número ${number}.`];
    }
    case "wrongSize":
      return [
        `${pileName(problem.pile)} tem ${cardCount(problem.count)}, e não ${problem.size}.`,
        missing(problem.missing),
        problem.mayBeUnderWay && "Parece um jogo em andamento: informe a mão como era antes de qualquer jogada.",
      ];
    case "jsonTooLong":
      return ["Este JSON é longo demais para ser uma mão."];
    case "jsonBrokenHere":
      return ["O JSON está cortado ou malformado aqui."];
    case "jsonBrokenBelow":
      return ["O JSON que começa aqui está cortado ou malformado."];
    case "jsonLacksKey":
      return [`O JSON não tem “${problem.key}”.`];
    case "jsonBadColumns":
      return [`“${problem.key}” deve ser uma lista de ${problem.count} colunas.`];
    case "jsonNotAList":
      return [`${pileName(problem.pile)} deve ser uma lista de cartas.`];
    case "jsonNotACard":
      return [`${pileName(problem.pile)} contém algo que não é uma carta entre aspas.`];
  }
}

export const explainBoardFile: typeof en.explainBoardFile = ({ line, problem }) => {
  const explanation = sentencesFor(problem).filter(Boolean).join(" ");
  return line === null ? explanation : `Linha ${line}: ${explanation}`;
};
