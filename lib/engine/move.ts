export type ColumnMove = "1" | "2" | "3" | "4" | "5" | "6" | "7";
/** A move that puts a card on the waste. */
export type CardMove = ColumnMove | "d";
/** One character of a move log: a card move, restart, undo, or a record that help was shown. */
export type Move = CardMove | "r" | "u" | "h";

export const MOVE_LOG_PATTERN = /^[1-7druh]*$/;
export const MAX_MOVES_PER_LINE = 20_000;

export const columnMove = (column: number): ColumnMove => String(column + 1) as ColumnMove;
export const isColumnMove = (move: string | null): move is ColumnMove => move !== null && move >= "1" && move <= "7";
/** The column that a move plays, counted from 0. */
export const columnOf = (move: ColumnMove): number => Number(move) - 1;
/** A run as it is drawn on a board. An empty one is a draw. */
export const movesOf = (run: string): CardMove[] => [...(run || "d")] as CardMove[];
