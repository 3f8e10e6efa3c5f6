import type * as en from "../en";
import { theCard } from "./grammar";

export const CHAPTERS: typeof en.CHAPTERS = {
  goal: "Objetivo",
  choices: "Escolhas",
  runs: "Sequências",
  finish: "O final",
};

export const CAPTIONS: typeof en.CAPTIONS = {
  goal: "Sete colunas de cinco cartas. Leve todas ao descarte e você vence.",
  fit: "Uma carta encaixa se está um valor acima ou abaixo da do descarte, em qualquer naipe. No 6 vai um 7, e nele, um 6.",
  draw: "Agora nada encaixa, então compre. O monte tem 16 cartas e só passa uma vez.",
  choice: "O Valete aceita um 10 ou uma Dama, e os dois podem vencer. Olhe por baixo: esta Dama libera outra Dama.",
  beforeKing: "Pense antes do Rei: na regra Rígida, nada encaixa nele. Primeiro desça até o Valete e suba de novo.",
  onlyKings: "Só restam Reis para jogar, então um deles encerra a sequência de graça.",
  queens: "Reis precisam de Damas, e só há quatro. Use cada Dama que comprar.",
  turn: "Uma sequência pode mudar de sentido. Do 4, suba até o 6 e desça até o Ás: sete cartas com uma só compra.",
  level: "Confira as sete cartas após cada jogada e mantenha as colunas niveladas para sempre ter opção.",
  digging:
    "A maior sequência nem sempre é a melhor. Este 2 poderia abrir uma de nove, mas tirar só o Ás poupa quatro tacadas.",
  longRun: "Aqui está: do 9 até o Ás, com uma virada no caminho. Onze cartas seguidas.",
  lastCards: "Mais uma compra, e as três últimas cartas saem.",
  cleared: "Colunas vazias, com 6 cartas ainda no monte: pontuação −6, a melhor que esta mão permite. Sua vez!",
};

export const walkthroughText: typeof en.walkthroughText = { label: "Tutorial", time: "Tempo", chapters: "Capítulos" };

export const exampleText: typeof en.exampleText = {
  label: "Exemplo prático",
  start: "Dois oitos encaixam no 9. Veja o que há sob cada um e jogue a maior sequência que puder.",
  deadEnd:
    "Esse 8 liberou um 5, e a sequência acabou com uma carta. Não dá mais para vencer esta mão. Tente o outro 8.",
  found: (run) =>
    `Uma sequência de ${run}, tudo porque esse 8 tinha um 7 por baixo. O outro 8 teria tirado uma carta só.`,
  keepGoing: (card) => `Você jogou ${theCard(card)}. Continue.`,
  short: (run, longest) => `Uma sequência de ${run}. Existe uma de ${longest}: consegue achar?`,
  noDraw: "Deixe o monte por enquanto: o que importa é a primeira sequência.",
  startOver: "Recomeçar",
  playDeal: "Jogar a mão inteira",
};
