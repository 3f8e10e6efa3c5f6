import type { Layout } from "./layout";
import { scoreOf, statusOf } from "./position";
import { applyMoves, startReplay } from "./replay";
import type { Rules } from "./rules";

export type Attempt =
  | { state: "open" }
  /** Help was taken, or the game went two ways, before it ended. */
  | { state: "assisted" }
  /** `log` runs up to the first win or loss. */
  | { state: "ended"; score: number; log: string };

/** How a game stands as an attempt for a ranking. Nothing after its first win or loss matters. */
export function judgeAttempt(rules: Rules, layout: Layout, lines: readonly string[]): Attempt {
  let replay = startReplay(rules, layout);
  for (const move of lines[0]) {
    const index = replay.log.length;
    replay = applyMoves(replay, move);
    if (replay.assisted || lines.some((line) => line[index] !== move)) return { state: "assisted" };
    const { position } = replay.step;
    if (statusOf(position) !== "playing") return { state: "ended", score: scoreOf(position), log: replay.log };
  }
  return { state: "open" };
}
