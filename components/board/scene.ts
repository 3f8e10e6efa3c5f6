import type { BoardView } from "@/lib/engine/board-view";
import type { CardMove } from "@/lib/engine/move";

export interface Marks {
  /** Moves to point at, in order. */
  pointAt?: readonly CardMove[];
  /** Moves that were made from here, drawn apart from those pointed at. */
  played?: readonly CardMove[];
  /** Whether the stock and the waste are named, for a newcomer. */
  namesPiles?: boolean;
  /** Whether a win here is the best that the deal allows. */
  isPerfect?: boolean;
}

/** All that a board draws. */
export interface Scene extends Marks {
  view: BoardView;
  /** Cards fly from one view to the next only while this stays the same. */
  deal?: string | number | null;
  /** Whether the cards are dealt out when `deal` changes. */
  isFresh?: boolean;
  /** Each new value shakes the card that its move would have taken. */
  refusal?: { move: CardMove };
}

/** Has the reader asked for less motion? Styles see to the motion that they make themselves. */
export const isStill = (): boolean => matchMedia("(prefers-reduced-motion)").matches;
