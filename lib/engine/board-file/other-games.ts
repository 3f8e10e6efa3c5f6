// Golf's relatives share its solvers and their file forms, so their boards turn up here.
import { COLUMN_COUNT } from "../layout";
import { BoardFileError } from "./error";

const BY_COLUMN_HEIGHT: Record<number, string | undefined> = { 3: "Black Hole", 4: "All in a Row" };

/** Throws if there are more columns than Golf has, and all are as tall as another game's. */
export function refuseOtherGame(line: number, heights: readonly number[]): void {
  const game = BY_COLUMN_HEIGHT[heights[0]];
  if (game && heights.length > COLUMN_COUNT && heights.every((height) => height === heights[0]))
    throw new BoardFileError(line, { code: "otherGame", game });
}
