// A game's result as its row holds it, so that statistics and lists need replay nothing.
import { createHash } from "node:crypto";
import type { GameResult, LineResult } from "../../../engine/result";
import { type GameRow, outcomeOf, replayRow } from "./game-row";

export type ResultColumns = GameResult["outcome"] &
  Pick<
    GameRow,
    "begun" | "finished" | "firstScore" | "finalScore" | "holeScore" | "wonAt" | "endedAt" | "cardsKey" | "longestRun"
  >;

export const cardsKeyOf = (layout: string): string =>
  createHash("md5")
    .update(layout)
    .digest("hex")
    .replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");

/** No log says when an ending arrived, so a time that the game has is kept, and a new ending's is `now`. */
export function resultColumns(
  { layout, lines, roundId, wonAt, endedAt }: Pick<GameRow, "layout" | "lines" | "roundId" | "wonAt" | "endedAt">,
  { first, final, isOver, isSettled, outcome, longestRun }: GameResult,
  now: Date,
): ResultColumns {
  const begun = lines[0] !== "";
  return {
    ...outcome,
    begun,
    finished: isOver,
    firstScore: first?.score ?? null,
    finalScore: final?.score ?? null,
    holeScore: roundId !== null && isSettled ? final!.score : null,
    wonAt: final?.status === "won" ? (wonAt ?? now) : null,
    endedAt: first && first.status !== "conceded" ? (endedAt ?? now) : null,
    // A hole that was conceded without a move can still be reviewed, which shows its best route.
    cardsKey: begun || final ? cardsKeyOf(layout) : null,
    longestRun,
  };
}

/** One result in place of all a row's lines, so that a save replays only those that grew. Its endings lack their logs. */
export function storedLineResult(row: GameRow): LineResult {
  const ending = (score: number | null): LineResult["first"] =>
    score === null ? null : { status: score > 0 ? "lost" : "won", score, log: "", moves: "", isUnaided: false };
  return {
    outcome: outcomeOf(row),
    first: ending(row.firstScore),
    latest: ending(row.finalScore),
    // No column is made of this.
    lowest: null,
    longestRun: row.longestRun ?? replayRow(row).longestRun,
  };
}
