// Programs that stand in for people. None sees the stock. Each plays while a card fits, and breaks ties at random.
import { rankOf } from "../engine/card";
import { COLUMN_CARDS, type Layout } from "../engine/layout";
import { type CardMove, columnMove } from "../engine/move";
import type { Random } from "../engine/random";
import type { Rules } from "../engine/rules";
import { Columns, randomColumn } from "./columns";
import { sharedKernel } from "./kernel";
import { heightsIn, type View } from "./view";

/** Each takes the card that starts the longest run, seeing this many cards of each run. */
export const SIGHT = { careless: 1, casual: 3, "longest-run": COLUMN_CARDS };
export type ReferencePlayer = keyof typeof SIGHT;

const columns = new Columns();

/** The share of `games` that a player wins on a deal. */
export function referenceWinRate(
  rules: Rules,
  layout: Layout,
  player: ReferencePlayer,
  games: number,
  seed: number,
): number {
  const kernel = sharedKernel();
  kernel.loadLayout(rules, layout, seed);
  return kernel.exports.playGames(games, SIGHT[player], false) / games;
}

/** A player's next move, in a game that is not over. */
export function moveOf(player: ReferencePlayer, view: View, random: Random): CardMove {
  columns.load(view.rules, heightsIn(view), (column, row) => view.columns[column][row]);
  const playable = columns.playable(rankOf(view.waste));
  return playable === 0 ? "d" : columnMove(randomColumn(columns.longestStarts(playable, SIGHT[player]), random));
}
