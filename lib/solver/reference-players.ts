// Programs that stand in for people. None sees the stock. Each plays while a card fits, and breaks ties at random.
import { rankOf } from "../engine/card";
import {
  COLUMN_CARDS,
  COLUMN_HEIGHT,
  COLUMNS,
  columnCard,
  type Layout,
  STOCK_INDEX,
  STOCK_SIZE,
  WASTE_INDEX,
} from "../engine/layout";
import { type CardMove, columnMove } from "../engine/move";
import type { Random } from "../engine/random";
import type { Rules } from "../engine/rules";
import { Columns, firstColumn, isSingle, randomColumn } from "./columns";
import { heightsIn, type View } from "./view";

/** Each takes the card that starts the longest run, seeing this many cards of each run. */
export const SIGHT = { careless: 1, casual: 3, "longest-run": COLUMN_CARDS };
export type ReferencePlayer = keyof typeof SIGHT;

/** Means over a number of games. */
export interface Form {
  winRate: number;
  cardsLeft: number;
  /** Turns at which more than one card fitted. */
  choices: number;
}

const FULL_HEIGHTS = COLUMNS.map(() => COLUMN_HEIGHT);
const columns = new Columns();

/** How a player fares on a deal. */
export function formOn(rules: Rules, layout: Layout, player: ReferencePlayer, games: number, random: Random): Form {
  const sight = SIGHT[player];
  let [wins, cardsLeft, choices] = [0, 0, 0];
  columns.load(rules, FULL_HEIGHTS, (column, row) => columnCard(layout, column, row));
  for (let game = 0; game < games; game++) {
    for (let turned = WASTE_INDEX; turned < STOCK_INDEX + STOCK_SIZE && columns.cardsLeft > 0; turned++) {
      let playable = columns.playable(rankOf(layout[turned]));
      while (playable !== 0) {
        if (!isSingle(playable)) {
          choices += 1;
          if (sight > 1) playable = columns.longestStarts(playable, sight);
        }
        const column = isSingle(playable) ? firstColumn(playable) : randomColumn(playable, random);
        playable = columns.playable(columns.take(column));
      }
    }
    if (columns.cardsLeft === 0) wins += 1;
    cardsLeft += columns.cardsLeft;
    columns.refill();
  }
  return { winRate: wins / games, cardsLeft: cardsLeft / games, choices: choices / games };
}

/** A player's next move, in a game that is not over. */
export function moveOf(player: ReferencePlayer, view: View, random: Random): CardMove {
  columns.load(view.rules, heightsIn(view), (column, row) => view.columns[column][row]);
  const playable = columns.playable(rankOf(view.waste));
  return playable === 0 ? "d" : columnMove(randomColumn(columns.longestStarts(playable, SIGHT[player]), random));
}
