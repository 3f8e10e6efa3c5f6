import { rankOf } from "../../engine/card";
import { COLUMNS } from "../../engine/layout";
import { type CardMove, columnOf, isColumnMove, MAX_MOVES_PER_LINE, type Move } from "../../engine/move";
import {
  cardsLeft,
  exposedCard,
  playableColumns,
  type Position,
  scoreOf,
  statusOf,
  stockLeft,
} from "../../engine/position";
import type * as en from "../en";
import { cardCount, cardName, movePhrase, rankName, RULE_NAMES } from "./cards";
import { formatChance, formatNumber, formatScore, plural } from "./format";
import { theCard } from "./grammar";

const wasteIs = ({ waste }: Position): string => `No descarte está ${theCard(waste)}.`;

function change(position: Position, move: Move): string {
  const waste = theCard(position.waste);
  if (move === "d") return `Comprou ${waste}. ${cardCount(stockLeft(position))} no monte.`;
  if (!isColumnMove(move)) return `${move === "r" ? "Jogo reiniciado" : "Jogada desfeita"}. ${wasteIs(position)}`;
  const uncovered = exposedCard(position, columnOf(move));
  return `Jogou ${waste}. A coluna ${move} ${uncovered === null ? "está vazia" : `agora mostra ${theCard(uncovered)}`}.`;
}

export const announce: typeof en.announce = {
  opened(position, isResumed) {
    if (statusOf(position) === "won") return "Você venceu este jogo.";
    return `${isResumed ? "Jogo retomado" : "Nova mão"}, regra ${RULE_NAMES[position.rules]}. ${wasteIs(position)}`;
  },
  caughtUp: (position) =>
    `Atualizado com as jogadas feitas em outro lugar. ${statusOf(position) === "won" ? "Você venceu." : wasteIs(position)}`,
  moved(position, move) {
    const done = change(position, move);
    const status = statusOf(position);
    if (status === "won") return `${done} Você venceu, com pontuação ${formatScore(scoreOf(position))}.`;
    if (status === "lost")
      return `${done} Não há mais jogadas. O jogo termina com ${cardCount(cardsLeft(position))} nas colunas.`;
    return playableColumns(position).length === 0 ? `${done} Nada encaixa.` : done;
  },
  wentBack: (position) => `Daqui dá para vencer. ${wasteIs(position)}`,
  exposed(position) {
    const cards = COLUMNS.map((column) => exposedCard(position, column));
    return `Colunas 1 a 7: ${cards.map((card) => (card === null ? "vazia" : rankName(rankOf(card)))).join(", ")}.`;
  },
  waste: (position) =>
    `Descarte: ${cardName(position.waste)}. ${cardCount(stockLeft(position))} no monte, ${cardsLeft(position)} nas colunas.`,
};

export const PLAIN_REMARKS: typeof en.PLAIN_REMARKS = {
  conceded: "Você desistiu do buraco.",
  "played-last": "Este é o seu jogo mais recente.",
  dealing: "Dando as cartas…",
  "at-start": "A mão já está no início.",
  "nothing-to-redo": "Não há nada para refazer.",
  "log-full": `Um jogo aceita até ${MAX_MOVES_PER_LINE} jogadas. Comece outro para continuar.`,
  "already-on-card": "Este buraco já está no cartão.",
  "no-deal": "Não foi possível buscar uma mão. Confira a conexão e tente de novo.",
};

const runPhrase = (position: Position, move: CardMove, run: number): string =>
  `${movePhrase(position, move)}${run > 1 ? ` (sequência de ${formatNumber(run)})` : ""}`;

export const adviceText: typeof en.adviceText = {
  toWin: (position, move) => `Para vencer: ${movePhrase(position, move)}.`,
  goBack: (undos) =>
    plural(undos, {
      one: "Não dá mais para vencer este jogo. A última chance foi há # jogada.",
      other: "Não dá mais para vencer este jogo. A última chance foi há # jogadas.",
    }),
  unwinnable: (position, move, best) =>
    move === null
      ? "Não dá para vencer esta mão, jogue como jogar."
      : `Não dá para vencer esta mão. Para fazer ${formatScore(best)}: ${movePhrase(position, move)}.`,
  caddieToWin: (position, move, run, chance) =>
    `Para vencer: ${runPhrase(position, move, run)}. Chance, sem espiar: ${formatChance(chance)}.`,
  caddieForScore: (position, move, run, score) =>
    `Para a menor pontuação: ${runPhrase(position, move, run)}. Previsão: cerca de ${formatScore(Math.round(score))}.`,
  noMoveLeft: "Não há mais jogadas para sugerir.",
};
