import { parseLayout } from "../../engine/layout";
import type { Position } from "../../engine/position";
import { type Replay, replayLog } from "../../engine/replay";
import type { Rules } from "../../engine/rules";
import { buildLevelDeal } from "../../solver/build-deal";
import { advise, viewOf } from "../../solver/caddie";
import { describeDeal } from "../../solver/describe-deal";
import { findDeals } from "../../solver/find-deals";
import { hintFor } from "../../solver/hint";
import { solve } from "../../solver/solve";
import { hindsight } from "../../solver/hindsight";
import { adviseForScore } from "../../solver/strokes/caddie";
import { type LoggedGame, reviewStrokes, stepsOf, weighTurns } from "../../solver/strokes/review";
import type { Goal } from "../../engine/goal";

const replayed = (rules: Rules, layout: string, log: string): Replay => replayLog(rules, parseLayout(layout), log);

const tasks = {
  hint: (rules: Rules, layout: string, log: string) => hintFor(replayed(rules, layout, log)),
  describeDeal: (rules: Rules, layout: string) => describeDeal(rules, parseLayout(layout), null),
  caddie: (position: Position, goal: Goal) => (goal === "win" ? advise : adviseForScore)(viewOf(position)),
  buildLevelDeal,
  findDeals,
  hindsight: (game: LoggedGame) => hindsight(stepsOf(game)),
  reviewStrokes,
  weighTurns,
  solve,
};
export type Tasks = typeof tasks;

addEventListener(
  "message",
  ({ data: { id, name, args } }: MessageEvent<{ id: number; name: keyof Tasks; args: never[] }>) => {
    try {
      postMessage({ id, result: (tasks[name] as (...args: never[]) => unknown)(...args) });
    } catch (error) {
      // The kernel needs SIMD, without which it does not compile.
      const isUnsupported = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
      postMessage({ id, error, isUnsupported });
    }
  },
);
