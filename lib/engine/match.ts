// What a live match's server and its pages agree on.
import { type Card, DECK_SIZE } from "./card";
import { COLUMN_CARDS, type Layout, layoutOf, STOCK_SIZE } from "./layout";

export const MATCH_LENGTHS = [1, 3, 9] as const;
export const MIN_SEATS = 2;
export const MAX_SEATS = 8;

/** How long a player may go without a move before the hole is conceded. */
export const IDLE_LIMIT_MS = 120_000;

/** How long a person in a lobby may go unheard before they count as away. */
export const AWAY_AFTER_MS = 25_000;

/** Once a log is this long nothing more is taken back, so that nobody can spin a hole out for ever. */
export const LAST_TAKE_BACK = 500;

/** The programs that a host can seat, weakest first. */
export const BOTS = ["careless", "casual", "longest-run", "caddie"] as const;
export type Bot = (typeof BOTS)[number];

/** A game's place in a match. */
export interface MatchHole {
  id: string;
  /** Counted from 1. */
  hole: number;
}

/** What is left after a match's log, in which only column plays are ever taken back. It needs no cards. */
export function leftAfter(log: string): { cardsLeft: number; stockLeft: number } {
  let [cardsLeft, stockLeft] = [COLUMN_CARDS, STOCK_SIZE];
  for (const move of log) {
    if (move === "d") stockLeft -= 1;
    else cardsLeft += move === "u" ? 1 : -1;
  }
  return { cardsLeft, stockLeft };
}

/** A layout that begins with the cards seen so far. The rest stand in for the stock, in no order that matters. */
export function layoutBeginning(seen: readonly Card[]): Layout {
  const deck = Array.from({ length: DECK_SIZE }, (_, card) => card);
  return layoutOf([...seen, ...deck.filter((card) => !seen.includes(card))]);
}
