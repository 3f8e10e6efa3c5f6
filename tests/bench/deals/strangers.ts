// Two players of other designs than the crowd's, on the engine alone. No search ever sees them, so their results show
// whether a level is hard for players in general or only for the crowd.
import { KING, RANK_COUNT, rankOf } from "@/lib/engine/card";
import { COLUMN_COUNT, COLUMNS, type Layout } from "@/lib/engine/layout";
import {
  cardsInColumn,
  cardsLeft,
  drawCard,
  exposedCard,
  playableColumns,
  playColumn,
  type Position,
  startPosition,
} from "@/lib/engine/position";
import { fits, type Rules } from "@/lib/engine/rules";

/** Made anew for each game. Picks one of two or more columns that can be played. */
type Stranger = () => (position: Position, columns: number[]) => number;

const below = (limit: number) => Math.floor(Math.random() * limit);

/**
 * Reads the columns from the one that it last played, always the same way round. It takes the first card that another
 * would follow, or else the first that fits. One time in ten it does not stop to look.
 */
const scanner: Stranger = () => {
  const way = below(2) === 0 ? 1 : COLUMN_COUNT - 1;
  let last = below(COLUMN_COUNT);
  return (position, columns) => {
    const inOrder = COLUMNS.map((step) => (last + step * way) % COLUMN_COUNT).filter((at) => columns.includes(at));
    const followed = inOrder.find((column) => playableColumns(playColumn(position, column)!).length > 0);
    return (last = below(10) === 0 ? inOrder[0] : (followed ?? inOrder[0]));
  };
};

/**
 * Follows no run, but judges the table that a card leaves: cards that then fit, different ranks on show, and columns
 * of even height. It likes to be rid of Aces and Kings, and of a rank that many column cards have.
 */
const tidier: Stranger = () => (position, columns) => {
  const ranks = COLUMNS.flatMap((column) => cardsInColumn(position, column)).map(rankOf);
  const appeals = columns.map((column) => {
    const next = playColumn(position, column)!;
    const taken = rankOf(next.waste);
    const shown = COLUMNS.flatMap((at) => exposedCard(next, at) ?? []).map(rankOf);
    const isAwkward = position.rules !== "wrap" && taken % KING === 0;
    return (
      shown.filter((rank) => fits(position.rules, taken, rank)).length +
      new Set(shown).size / 4 +
      position.heights[column] / 5 +
      (3 * ranks.filter((rank) => rank === taken).length) / RANK_COUNT +
      Number(isAwkward) / 2 +
      Math.random()
    );
  });
  return columns[appeals.indexOf(Math.max(...appeals))];
};

export const STRANGERS = { scanner, tidier };

export function strangerGame(rules: Rules, layout: Layout, stranger: Stranger) {
  const choose = stranger();
  let [position, moves] = [startPosition(rules, layout), ""];
  while (cardsLeft(position) > 0) {
    const columns = playableColumns(position);
    const column = columns.length > 1 ? choose(position, columns) : columns[0];
    const next = column === undefined ? drawCard(position) : playColumn(position, column);
    if (!next) break;
    [position, moves] = [next, moves + (column === undefined ? "d" : column + 1)];
  }
  return { moves, isWon: cardsLeft(position) === 0 };
}

export const strangerWinRate = (rules: Rules, layout: Layout, stranger: Stranger, games: number) =>
  Array.from({ length: games }).filter(() => strangerGame(rules, layout, stranger).isWon).length / games;
