// Which of a game's endings is meant, when it has had several.
import { type Layout, parseLayout } from "./layout";
import { lineOutcome } from "./outcome";
import { scoreOf } from "./position";
import { applyMoves, attemptSteps, type Replay, replayLog, startReplay } from "./replay";
import type { Rules } from "./rules";

export interface PlayedGame {
  rules: Rules;
  layout: string;
  /** With the one being played last. */
  lines: readonly string[];
  conceded: string | null;
}

/** The log of the ending that a game stands at: where it was conceded, its best win, or its present loss. */
export function standingLog({ rules, layout, lines, conceded }: PlayedGame): string | null {
  if (conceded !== null) return conceded;
  const [best] = lines
    .map((line) => ({ line, ...lineOutcome(replayLog(rules, parseLayout(layout), line)) }))
    .filter(({ status, line }) => status === "won" || (status === "lost" && line === lines.at(-1)))
    .sort((a, b) => a.score - b.score);
  return best?.line ?? null;
}

function untilFirstEnding(rules: Rules, layout: Layout, line: string): Replay[] {
  let replay = startReplay(rules, layout);
  for (const move of line) {
    replay = applyMoves(replay, move);
    if (replay.firstScore !== null) return [replay];
  }
  return [];
}

/** The log of its first win or loss. Where devices went different ways, the worst of theirs. */
export function firstEndingLog({ rules, layout, lines }: PlayedGame): string | null {
  const endings = lines.flatMap((line) => untilFirstEnding(rules, parseLayout(layout), line));
  return endings.sort((a, b) => b.firstScore! - a.firstScore!)[0]?.log ?? null;
}

export interface Finish {
  /** Those that stood, from the deal. */
  moves: string;
  score: number;
  assisted: boolean;
}

/** What a game came to at one of its logs. */
export function finishAt({ rules, layout, lines }: PlayedGame, log: string): Finish {
  const { step, assisted } = replayLog(rules, parseLayout(layout), log);
  const moves = attemptSteps(step).slice(1);
  return {
    moves: moves.map(({ move }) => move).join(""),
    score: scoreOf(step.position),
    assisted: assisted || !lines.every((line) => line.startsWith(log)),
  };
}
