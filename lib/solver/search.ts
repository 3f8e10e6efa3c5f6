import { RANK_COUNT, rankOf } from "../engine/card";
import { COLUMN_COUNT, columnCard, STOCK_INDEX, STOCK_SIZE } from "../engine/layout";
import { cardsInColumn, type Position } from "../engine/position";
import { Columns, firstColumn } from "./columns";
import { RANK_SLOTS } from "./rank-table";

const PLACE = [1, 6, 36, 216, 1296, 7776, 46656];
const columns = new Columns();
/** By heights and the column played last, the most stock cards with which the goal is known to be out of reach, plus one. */
const failsBelow = new Uint8Array(6 ** COLUMN_COUNT * 8);
const stock = new Uint8Array(STOCK_SIZE);
const demand = new Int8Array(RANK_SLOTS);
const supply = new Int8Array(RANK_SLOTS);
let wraps = false;
let kingsFeed = false;
let allowed = 0;
let drawLimit = 0;
let route = "";

/** Column cards that cannot each have a neighbour of their own before them. Under wrap, Aces and Kings are not counted. */
function shortfall(): number {
  let short = 0;
  for (let first = 0; first < 2; first++) {
    let spare = first === 1 ? supply[0] : wraps ? 4 : 0;
    for (let rank = first; rank < RANK_COUNT; rank += 2) {
      const above = rank === 12 ? (wraps ? 4 : 0) : rank === 11 && !kingsFeed ? 0 : supply[rank + 1];
      spare = above - Math.max(0, demand[rank] - spare);
      if (spare < 0) {
        short -= spare;
        spare = 0;
      }
    }
  }
  return short;
}

function visit(key: number, last: number, drawn: number, waste: number): boolean {
  if (columns.cardsLeft <= allowed) return true;
  if (failsBelow[key * 8 + last] > STOCK_SIZE - drawn || shortfall() > allowed) return false;
  supply[waste] -= 1;
  for (let mask = columns.playable(waste); mask !== 0; mask &= mask - 1) {
    const column = firstColumn(mask);
    const rank = columns.take(column);
    demand[rank] -= 1;
    if (visit(key - PLACE[column], column, drawn, rank)) {
      route = String(column + 1) + route;
      return true;
    }
    demand[rank] += 1;
    columns.putBack(column);
  }
  if (drawn < drawLimit && visit(key, COLUMN_COUNT, drawn + 1, stock[drawn])) {
    route = "d" + route;
    return true;
  }
  supply[waste] += 1;
  failsBelow[key * 8 + last] = STOCK_SIZE - drawn + 1;
  return false;
}

/** Moves that reach a score of `goal` or better, or null. With `stricter`, the last search's failures still hold. */
export function reach(position: Position, goal: number, stricter: boolean): string | null {
  const { rules, layout, heights, drawn } = position;
  allowed = Math.max(goal, 0);
  drawLimit = STOCK_SIZE + Math.min(goal, 0);
  if (drawn > drawLimit) return null;
  if (!stricter) failsBelow.fill(0);
  wraps = rules === "wrap";
  kingsFeed = rules !== "strict";
  columns.load(rules, heights, (column, row) => columnCard(layout, column, row));
  demand.fill(0);
  heights.forEach((_, column) => cardsInColumn(position, column).forEach((card) => demand[rankOf(card)]++));
  supply.set(demand);
  supply[rankOf(position.waste)] += 1;
  for (let at = drawn; at < drawLimit; at++) supply[(stock[at] = rankOf(layout[STOCK_INDEX + at]))] += 1;
  route = "";
  const key = heights.reduce((sum, height, column) => sum + height * PLACE[column], 0);
  return visit(key, COLUMN_COUNT, drawn, rankOf(position.waste)) ? route : null;
}
