import { type Card, formatCard } from "../card";
import { COLUMN_HEIGHT, COLUMNS, type Layout, STOCK_INDEX, WASTE_INDEX } from "../layout";
import { decodeLines } from "./decode";
import { BoardFileError } from "./error";
import { jsonStart, readSolvitaire } from "./solvitaire";
import { readText } from "./text";

export { checkBoardFileSize, MAX_BOARD_FILE_BYTES } from "./decode";
export { BoardFileError };

/** The one or more deals in a board file of any supported form. Anything else throws `BoardFileError`. */
export function readBoardFile(input: Uint8Array | string): Layout[] {
  const lines = decodeLines(input);
  const first = lines.findIndex((line) => line !== "");
  if (first < 0) throw new BoardFileError(null, "The file is empty.");

  const start = jsonStart(lines);
  const layouts = start < 0 ? readText(lines) : readSolvitaire(lines, start);
  if (layouts.length > 0) return layouts;
  throw new BoardFileError(
    first + 1,
    "No deal starts here or below. Expected cards such as 2H or 10S, with spaces between.",
  );
}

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
