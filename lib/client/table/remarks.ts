// What the table can say, as codes and values. Each is about the position on show when it is said.
import type { CardMove, Move } from "../../engine/move";
import type { Refusal } from "../../engine/refusal";
import type { Advice } from "../../solver/caddie";
import type { Hint } from "../../solver/hint";
import type { SaveStatus } from "../games/save-status";
import type { ScoreAdvice } from "../../solver/strokes/caddie";

/** Help on show: a hint, or the caddie's choice, which is null when no move is left. */
export type Help = Hint | { kind: "caddie"; choice: Advice | ScoreAdvice | null };

/** The moves that advice points at, in order. */
export function advisedMoves(advice: Help): CardMove[] {
  if (advice.kind === "go-back") return [];
  if (advice.kind !== "caddie") return advice.move ? [advice.move] : [];
  return advice.choice ? ([...(advice.choice.run || advice.choice.move)] as CardMove[]) : [];
}

/** A `report` repeats what the cards show, so it is for screen readers alone. */
export type Tone = "report" | "notice" | "refusal";

const TONES = {
  opened: "report",
  "caught-up": "report",
  moved: "report",
  conceded: "report",
  "read-column": "report",
  "read-exposed": "report",
  "read-waste": "report",
  "played-last": "notice",
  dealing: "notice",
  advised: "notice",
  "went-back": "notice",
  "at-start": "notice",
  "save-status": "notice",
  illegal: "refusal",
  "nothing-to-redo": "refusal",
  "log-full": "refusal",
  "already-on-card": "refusal",
  "no-deal": "refusal",
  failed: "refusal",
} as const satisfies Record<string, Tone>;

/** A part of the board, read out on request. */
export type Reading = { code: "read-column"; column: number } | { code: "read-exposed" } | { code: "read-waste" };

/** What any board that is played on can say. */
export type BoardRemark =
  Reading | { code: "caught-up" } | { code: "moved"; move: Move } | { code: "illegal"; move: Move; refusal: Refusal };

type WithValues =
  | BoardRemark
  | { code: "advised"; advice: Help }
  | { code: "save-status"; status: SaveStatus }
  | { code: "failed"; error: unknown };

export type Remark = WithValues | { code: Exclude<keyof typeof TONES, WithValues["code"]> };

export const toneOf = ({ code }: Remark): Tone => TONES[code];
