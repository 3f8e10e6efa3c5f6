// What a player hears and feels of each thing that a table says.
import { columnOf, isColumnMove } from "../../engine/move";
import { statusOf } from "../../engine/position";
import { runLength } from "../../engine/replay";
import { heatOf } from "../../engine/run";
import type { BoardRemark } from "./remarks";
import type { Play } from "./session";

export type Cue =
  | { name: "deal" | "draw" | "undo" | "refusal" | "loss" | "win" | "perfect" }
  /** `stepUp` is the heat that this card has brought the run to, or 0 if it stays as it was. */
  | { name: "play"; run: number; stepUp: number; clearsColumn: boolean };

export function cueOf({ replay, message }: Play, isPerfect: boolean): Cue | null {
  if (!replay) return null;
  if (message.code === "illegal" || message.code === "refused") return { name: "refusal" };
  if (message.code === "opened") return replay.log === "" ? { name: "deal" } : null;
  if (message.code === "went-back") return { name: "undo" };
  if (message.code !== "moved") return null;

  const [{ move }, { step }] = [message as Extract<BoardRemark, { code: "moved" }>, replay];
  const status = statusOf(step.position);
  if (status === "won") return { name: isPerfect ? "perfect" : "win" };
  if (status === "lost") return { name: "loss" };
  if (!isColumnMove(move)) return { name: move === "d" ? "draw" : move === "r" ? "deal" : "undo" };
  const run = runLength(step);
  const stepUp = heatOf(run) > heatOf(run - 1) ? heatOf(run) : 0;
  return { name: "play", run, stepUp, clearsColumn: step.position.heights[columnOf(move)] === 0 };
}

const TICK = 8;
const FLUTTER = [TICK, 50, TICK, 50, 16];
/** In milliseconds, on and off by turns. */
const BUZZES = {
  deal: [],
  draw: [TICK],
  undo: [TICK],
  refusal: [14, 40, 14],
  loss: [30],
  win: FLUTTER,
  perfect: [...FLUTTER, 90, ...FLUTTER],
};

export function buzzOf(cue: Cue): number[] {
  if (cue.name !== "play") return BUZZES[cue.name];
  return cue.stepUp > 0 || cue.clearsColumn ? [TICK, 40, 16] : [TICK];
}
