import { createHash } from "node:crypto";
import type { PosedPosition } from "../../../api/coach";
import { formatPuzzle, type PuzzlePosition } from "../../../engine/puzzle";
import type { Theme } from "../../../engine/reason";
import type { Puzzle } from "../../../solver/strokes/puzzles";
import type { Prisma, Puzzle as PuzzleRow } from "../../plumbing/database/generated/client";
import { firstRating } from "./ratings";

export type { PuzzleRow };

type Source = { deal: number } | { gameId: string; played: string };

export function toRow(puzzle: Puzzle, source: Source): Prisma.PuzzleCreateManyInput {
  const { solution, theme, isLongest } = puzzle;
  const { rules, ...position } = formatPuzzle(puzzle);
  const id = createHash("sha256")
    .update(JSON.stringify([rules, position, source]))
    .digest("hex")
    .replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
  return { id, rules, position, solution, theme, isLongest, ...firstRating(puzzle), ...source };
}

/** All that a player is shown. */
export const posed = ({ id, rules, position, theme }: PuzzleRow): PosedPosition => ({
  id,
  rules,
  ...(position as Omit<PuzzlePosition<string>, "rules">),
  theme: theme as Theme,
});
