// What the table says as a game goes on, on screen and to screen readers.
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
import { cardCount, cardName, movePhrase, rankName, RULE_NAMES } from "./cards";
import { formatChance, formatNumber, formatScore, plural } from "./format";

const wasteIs = ({ waste }: Position): string => `The waste is ${cardName(waste)}.`;

function change(position: Position, move: Move): string {
  const waste = cardName(position.waste);
  if (move === "d") return `Drew ${waste}. ${stockLeft(position)} left in the stock.`;
  if (!isColumnMove(move)) return `${move === "r" ? "Restarted" : "Taken back"}. ${wasteIs(position)}`;
  const uncovered = exposedCard(position, columnOf(move));
  return `Played ${waste}. Column ${move} ${uncovered === null ? "is empty" : `now shows ${cardName(uncovered)}`}.`;
}

export const announce = {
  opened(position: Position, isResumed: boolean): string {
    if (statusOf(position) === "won") return "You won this game.";
    return `${isResumed ? "Game resumed" : "New deal"}, ${RULE_NAMES[position.rules]} rules. ${wasteIs(position)}`;
  },
  caughtUp: (position: Position): string =>
    `Caught up with moves made elsewhere. ${statusOf(position) === "won" ? "You won." : wasteIs(position)}`,
  /** What a move did, given the position after it. */
  moved(position: Position, move: Move): string {
    const done = change(position, move);
    const status = statusOf(position);
    if (status === "won") return `${done} You won, with a score of ${formatScore(scoreOf(position))}.`;
    if (status === "lost")
      return `${done} No moves left. The game ends with ${cardCount(cardsLeft(position))} in the columns.`;
    return playableColumns(position).length === 0 ? `${done} Nothing fits.` : done;
  },
  wentBack: (position: Position): string => `You can win from here. ${wasteIs(position)}`,
  exposed(position: Position): string {
    const cards = COLUMNS.map((column) => exposedCard(position, column));
    return `Columns 1 to 7: ${cards.map((card) => (card === null ? "empty" : rankName(rankOf(card)))).join(", ")}.`;
  },
  waste: (position: Position): string =>
    `Waste: ${cardName(position.waste)}. ${cardCount(stockLeft(position))} in the stock, ${cardsLeft(position)} in the columns.`,
};

/** Remarks that hold no values, by code. */
export const PLAIN_REMARKS = {
  conceded: "Hole conceded.",
  "played-last": "This is the game you played last.",
  dealing: "Dealing…",
  "at-start": "The deal is already at its start.",
  "nothing-to-redo": "There is nothing to play again.",
  "log-full": `A game holds at most ${MAX_MOVES_PER_LINE} moves. Start a new one to play on.`,
  "already-on-card": "This hole is already on the card.",
  "no-deal": "No deal could be fetched. Check your connection and try again.",
};

const runPhrase = (position: Position, move: CardMove, run: number): string =>
  `${movePhrase(position, move)}${run > 1 ? `, for a run of ${formatNumber(run)}` : ""}`;

export const adviceText = {
  toWin: (position: Position, move: CardMove): string => `To win, ${movePhrase(position, move)}.`,
  goBack: (undos: number): string =>
    plural(undos, {
      one: "This game can no longer be won. The last chance was # move ago.",
      other: "This game can no longer be won. The last chance was # moves ago.",
    }),
  unwinnable: (position: Position, move: CardMove | null, best: number): string =>
    move === null
      ? "This deal cannot be won, however it is played."
      : `This deal cannot be won. To score ${formatScore(best)}, ${movePhrase(position, move)}.`,
  caddieToWin: (position: Position, move: CardMove, run: number, chance: number): string =>
    `For a win: ${runPhrase(position, move, run)}. Chance, with no peeking: ${formatChance(chance)}.`,
  caddieForScore: (position: Position, move: CardMove, run: number, score: number): string =>
    `For the lowest score: ${runPhrase(position, move, run)}. Expect about ${formatScore(Math.round(score))}.`,
  noMoveLeft: "There is no move left to advise on.",
};
