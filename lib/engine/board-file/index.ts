import { type Card, formatCard } from "../card";
import { COLUMN_HEIGHT, COLUMNS, type Layout, STOCK_INDEX, WASTE_INDEX } from "../layout";
import { decodeLines } from "./decode";
import { BoardFileError } from "./error";
import type { FoundDeal } from "./piles";
import { readSolvitaire } from "./solvitaire";
import { readText } from "./text";

export { checkBoardFileSize, MAX_BOARD_FILE_BYTES } from "./decode";
export type { BoardProblem, PileName } from "./error";
export { BoardFileError, type FoundDeal };

/** The one or more deals in a board file of any supported form. Anything else throws `BoardFileError`. */
export function findDealsIn(input: Uint8Array | string): FoundDeal[] {
  const lines = decodeLines(input);
  const first = lines.findIndex((line) => line !== "");
  if (first < 0) throw new BoardFileError(null, { code: "empty" });

  const json = readSolvitaire(lines);
  const deals = [...json.deals, ...readText(json.rest)].sort((a, b) => a.line - b.line);
  if (deals.length === 0) throw new BoardFileError(first + 1, { code: "noDeal" });
  return deals;
}

/** The layouts alone. */
export const readBoardFile = (input: Uint8Array | string): Layout[] => findDealsIn(input).map(({ layout }) => layout);

/** A deal in the text form that PySolFC, KPatience and black-hole-solver read. */
export function formatBoard(layout: Layout): string {
  const codes = (cards: readonly Card[]): string => cards.map(formatCard).join(" ");
  const columns = COLUMNS.map((column) => codes(layout.slice(column * COLUMN_HEIGHT, (column + 1) * COLUMN_HEIGHT)));
  return [
    `Talon: ${codes(layout.slice(STOCK_INDEX))}`,
    `Foundations: ${formatCard(layout[WASTE_INDEX])}`,
    ...columns,
    "",
  ].join("\n");
}
