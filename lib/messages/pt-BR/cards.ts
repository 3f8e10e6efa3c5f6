import { ACE, KING, RANK_CODES } from "../../engine/card";
import { MAX_DEAL_NUMBER } from "../../engine/deal-number";
import { columnOf } from "../../engine/move";
import { exposedCard } from "../../engine/position";
import { ranksThatFit, type Rules } from "../../engine/rules";
import type * as en from "../en";
import { formatScore, plural } from "./format";
import { bareCard, bareRank, capital, isFeminine, theCard, theRank } from "./grammar";

// Each follows the word "regra".
export const RULE_NAMES: typeof en.RULE_NAMES = { strict: "Rígida", queens: "Dama no Rei", wrap: "Circular" };
export const DIFFICULTY_NAMES: typeof en.DIFFICULTY_NAMES = { easy: "Fácil", medium: "Médio", hard: "Difícil" };
export const LEVEL_NAMES: typeof en.LEVEL_NAMES = { beginner: "Iniciante", ...DIFFICULTY_NAMES };
export const DEAL_NUMBER_RANGE: typeof en.DEAL_NUMBER_RANGE = `um inteiro de 1 a ${MAX_DEAL_NUMBER}`;
export const BAD_DEAL_NUMBER: typeof en.BAD_DEAL_NUMBER = `O número da mão é ${DEAL_NUMBER_RANGE}.`;

export const rankName: typeof en.rankName = (rank) => bareRank(rank);
export const cardName: typeof en.cardName = (card) => bareCard(card);
// The locale's rules make zero singular, but people say "0 cartas".
export const cardCount: typeof en.cardCount = (amount) =>
  plural(amount, { one: amount === 0 ? "# cartas" : "# carta", other: "# cartas" });

export const aRank: typeof en.aRank = (rank) => `${isFeminine(rank) ? "uma" : "um"} ${rankName(rank)}`;

export const whatFits: typeof en.whatFits = (rules, wasteRank) =>
  ranksThatFit(rules, wasteRank).map(aRank).join(" ou ") || "nada";

const takes = (rules: Rules, rank: number): string =>
  `${capital(theRank(rank))} ${ranksThatFit(rules, rank).length === 0 ? "não aceita" : "aceita"} ${whatFits(rules, rank)}.`;

export const ruleSummary: typeof en.ruleSummary = (rules) => `${takes(rules, KING)} ${takes(rules, ACE)}`;

// An infinitive, which serves both advice and the review.
export const movePhrase: typeof en.movePhrase = (position, move) => {
  if (move === "d") return "comprar do monte";
  return `jogar ${theCard(exposedCard(position, columnOf(move))!)} da coluna ${move}`;
};

export const explainRefusal: typeof en.explainRefusal = (refusal) => {
  switch (refusal.code) {
    case "already-won":
      return "O jogo já está ganho.";
    case "nothing-to-undo":
      return "Não há nada para desfazer.";
    case "stock-empty":
      return "O monte está vazio.";
    case "no-such-move":
      return "Essa jogada não existe.";
    case "column-empty":
      return `A coluna ${refusal.column + 1} está vazia.`;
    case "does-not-fit": {
      const { rules, wasteRank } = refusal;
      const where = wasteRank === KING || wasteRank === ACE ? ` na regra ${RULE_NAMES[rules]}` : "";
      const what =
        ranksThatFit(rules, wasteRank).length === 0 ? "não aceita nada" : `só aceita ${whatFits(rules, wasteRank)}`;
      return `${capital(theRank(wasteRank))} ${what}${where}.`;
    }
  }
};

export const boardText: typeof en.boardText = {
  column(column, exposed, isPlayable) {
    if (exposed === undefined) return `Coluna ${column + 1}: vazia`;
    return `Coluna ${column + 1}: ${cardName(exposed)}${isPlayable ? ", jogável" : ""}`;
  },
  wholeColumn: (column, cards) =>
    `Coluna ${column + 1}: ${cards.map(cardName).reverse().join(", depois ") || "vazia"}.`,
  waste: (card) => `Descarte: ${cardName(card)}`,
  stock: ({ stockLeft }) => `Monte: ${stockLeft === 1 ? "resta" : "restam"} ${cardCount(stockLeft)}`,
  fits: (ranks) => ranks.map((rank) => RANK_CODES[rank].replace("T", "10")).join(" ou ") || "Nada encaixa",
  run: (length) => `${length} ${length === 1 ? "carta" : "seguidas"}`,
};

export const playbackText: typeof en.playbackText = {
  bestRoute: "Melhor caminho",
  move: (index, position, move) => `Jogada ${index + 1}: ${movePhrase(position, move)}.`,
  routeEnds: (score) => `O caminho termina com pontuação ${formatScore(score)}.`,
  previous: "Jogada anterior",
  next: "Próxima jogada",
  play: "Reproduzir",
  pause: "Pausar",
  movesMade: "Jogadas feitas",
  progress: (index, length) => (index < length ? `${index + 1} / ${length}` : "Fim"),
};
