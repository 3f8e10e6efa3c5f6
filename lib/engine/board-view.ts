import { type Card, DECK_SIZE, RANK_COUNT, rankOf } from "./card";
import { COLUMN_CARDS, COLUMN_HEIGHT, STOCK_INDEX } from "./layout";
import { type CardMove, columnOf } from "./move";
import { playableColumns, type Status, statusOf, stockLeft } from "./position";
import { type Step, wastePile } from "./replay";
import { ranksThatFit } from "./rules";

/** Where a card was dealt: its index in a layout. It tells cards apart without saying what they are. */
export type Slot = number;

/** All that a board shows. It can be made without knowing the stock. */
export interface BoardView {
  /** By slot. A face-down card is null. */
  readonly cards: readonly (Card | null)[];
  /** Cards left in each column. */
  readonly heights: readonly number[];
  /** From bottom to top. */
  readonly waste: readonly Slot[];
  readonly stockLeft: number;
  /** The ranks that go on the waste. */
  readonly fits: readonly number[];
  /** The columns whose exposed card fits. */
  readonly playable: readonly number[];
  readonly status: Status;
}

export function boardViewOf(step: Step): BoardView {
  const { position } = step;
  const { layout, heights, drawn } = position;
  return {
    cards: layout.map((card, slot) => (slot < STOCK_INDEX + drawn ? card : null)),
    heights,
    waste: wastePile(step).map((card) => layout.indexOf(card)),
    stockLeft: stockLeft(position),
    fits: ranksThatFit(position.rules, rankOf(position.waste)),
    playable: playableColumns(position),
    status: statusOf(position),
  };
}

export const wasteCard = ({ cards, waste }: BoardView): Card => cards[waste[waste.length - 1]]!;

/** What is left of a column, from buried to exposed. */
export const columnCards = ({ cards, heights }: BoardView, column: number): Card[] =>
  cards.slice(column * COLUMN_HEIGHT, column * COLUMN_HEIGHT + heights[column]).filter((card) => card !== null);

/** How many cards of each rank the board has not shown. */
export function unseenCounts({ cards }: Pick<BoardView, "cards">): number[] {
  const counts = Array<number>(RANK_COUNT).fill(DECK_SIZE / RANK_COUNT);
  for (const card of cards) if (card !== null) counts[rankOf(card)] -= 1;
  return counts;
}

/** Column cards played since the last draw. */
export const runOnWaste = ({ waste }: BoardView): number =>
  waste.length - 1 - waste.findLastIndex((slot) => slot >= COLUMN_CARDS);

/** The slot of the card that each move in turn would take, or null where its pile is empty. */
export function slotsTaken(view: BoardView, moves: readonly CardMove[]): (Slot | null)[] {
  return moves.map((move, index) => {
    const alreadyTaken = moves.slice(0, index).filter((earlier) => earlier === move).length;
    const left = (move === "d" ? view.stockLeft : view.heights[columnOf(move)]) - alreadyTaken;
    if (left <= 0) return null;
    return move === "d" ? DECK_SIZE - left : columnOf(move) * COLUMN_HEIGHT + left - 1;
  });
}
