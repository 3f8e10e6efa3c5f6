import { MAX_ELAPSED_MS } from "../../api/limits";

/** A player who has not moved for this long has walked away. */
const MAX_THINKING_MS = 10 * 60 * 1000;

/** A game's playing time. */
export interface Stopwatch {
  readonly bankedMs: number;
  /** Null while it is paused. */
  readonly runningSince: number | null;
}

export const stopwatchAt = (bankedMs: number, running: boolean): Stopwatch => ({
  bankedMs,
  runningSince: running ? performance.now() : null,
});

export function readStopwatch({ bankedMs, runningSince }: Stopwatch): number {
  const running = runningSince === null ? 0 : Math.min(performance.now() - runningSince, MAX_THINKING_MS);
  return Math.min(Math.round(bankedMs + running), MAX_ELAPSED_MS);
}
