import { rankOf } from "../engine/card";
import { columnCard, STOCK_INDEX } from "../engine/layout";
import { columnMove } from "../engine/move";
import { cardsLeft, type Position, stockLeft } from "../engine/position";
import { type Kernel, sharedKernel } from "./kernel";

export interface Verdict {
  winnable: boolean;
  /** A winning route, or null when there is none. */
  route: string | null;
}

export interface Solution {
  winnable: boolean;
  /** The lowest score that perfect play reaches. */
  best: number;
  /** Moves that end in a win or a loss with that score. */
  route: string;
}

interface Found {
  score: number;
  route: string;
}

const UNLIMITED = 0;
/** Narrow sweeps find most routes cheaply. The last is always exhaustive, so an answer is never a guess. */
const WIDTHS = [4, 24, 160, UNLIMITED];

function kernelHolding({ rules, layout, heights, drawn }: Position): Kernel {
  const kernel = sharedKernel();
  kernel.loadColumns(rules, heights, (column, row) => columnCard(layout, column, row));
  kernel.stock.set(layout.slice(STOCK_INDEX + drawn).map(rankOf));
  return kernel;
}

/** One sweep for a score of `goal` or better. */
function sweepFor(kernel: Kernel, position: Position, goal: number, width: number): Found | null {
  const [cards, stock] = [cardsLeft(position), stockLeft(position)];
  const plays = kernel.exports.sweep(
    rankOf(position.waste),
    cards,
    stock + Math.min(goal, 0),
    Math.max(goal, 0),
    width,
  );
  if (plays < 0) return null;

  let route = "";
  let draws = 0;
  for (let play = 0; play < plays; play++) {
    for (; draws < kernel.route[play * 2 + 1]; draws++) route += "d";
    route += columnMove(kernel.route[play * 2]);
  }
  if (plays === cards) return { score: draws - stock, route };
  return { score: cards - plays, route: route + "d".repeat(stock - draws) };
}

function findWin(kernel: Kernel, position: Position): Found | null {
  for (const width of WIDTHS) {
    const win = sweepFor(kernel, position, 0, width);
    if (win !== null || kernel.exports.wasExhaustive()) return win;
  }
  return null;
}

/** Widens the search until nothing better can exist. Each route found makes the next sweep prune harder. */
function improve(kernel: Kernel, position: Position, first: Found, lowestPossible: number): Found {
  let best = first;
  for (const width of WIDTHS) {
    if (best.score === lowestPossible) break;
    best = sweepFor(kernel, position, best.score - 1, width) ?? best;
    if (kernel.exports.wasExhaustive()) break;
  }
  return best;
}

/** Whether the position can be won. Quicker than finding its best score. */
export function verdict(position: Position): Verdict {
  const win = findWin(kernelHolding(position), position);
  return { winnable: win !== null, route: win?.route ?? null };
}

/** The best score from a position, and a route to it. */
export function solve(position: Position): Solution {
  const kernel = kernelHolding(position);
  const win = findWin(kernel, position);
  const onlyDrawing = { score: cardsLeft(position), route: "d".repeat(stockLeft(position)) };
  const { score, route } = win
    ? improve(kernel, position, win, -stockLeft(position))
    : improve(kernel, position, onlyDrawing, 1);
  return { winnable: win !== null, best: score, route };
}
