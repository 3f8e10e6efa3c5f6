import type { GameSave } from "../../../api/games";
import type { GameRow } from "./game-row";

/** A longer wait is more likely a clock that was put right between the move and its save. */
const MAX_PLAYED_AGO_MS = 365 * 24 * 60 * 60 * 1000;

/** When a save's last move was made. It is sent as a length of time, which a wrong clock measures as well as a right one. */
export function timeOfPlay(stored: GameRow | null, { playedAgoMs = 0 }: GameSave, now: Date): Date {
  const playedAt = now.getTime() - (playedAgoMs > MAX_PLAYED_AGO_MS ? 0 : playedAgoMs);
  return new Date(Math.max(playedAt, stored?.playedAt.getTime() ?? 0));
}

/**
 * A game's playing time after a save. It is the longest claimed, but the device that ends a game has the last word:
 * another may only have left it on show. A save that does not say when it was played never lowers the time.
 * `progress` is null if the save adds no move.
 */
export function timeTaken(
  row: GameRow,
  progress: Pick<GameRow, "finished"> | null,
  { elapsedMs: claimedMs, playedAgoMs }: GameSave,
): number {
  const storedMs = Number(row.elapsedMs);
  if (storedMs === 0 || claimedMs === 0) return Math.max(storedMs, claimedMs);
  const staysLost = row.status === "lost" && row.lines.length === 1 && !progress;
  if (row.status === "won" || row.conceded !== null || staysLost) return storedMs;
  return progress?.finished && playedAgoMs !== undefined ? claimedMs : Math.max(storedMs, claimedMs);
}
