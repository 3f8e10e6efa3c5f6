import { isColumnMove, type Move } from "../../engine/move";
import { applyMoves, type Replay, replayFrom, type Step } from "../../engine/replay";
import { type Play, Session } from "./session";

export type TrialRemark = { code: "opened" } | { code: "stopped" };

export interface TrialState extends Play<TrialRemark> {
  /** Its log is the run so far, with no undos in it. */
  replay: Replay;
}

/**
 * One run tried from a given step, as in a puzzle or a review. Nothing is stored, and no card is drawn: a tap on the
 * stock says "stopped".
 */
export class Trial extends Session<TrialRemark, TrialState> {
  private readonly start: Replay;

  /** `startsOver` says whether a tap should begin again from the start, in place of going on. */
  constructor(
    step: Step,
    private readonly startsOver: (state: TrialState, move: Move) => boolean = () => false,
  ) {
    super();
    this.start = { ...replayFrom(step.position), step };
    this.begin();
  }

  /** Goes back to the start. */
  begin(): void {
    this.state.set({ replay: this.start, message: this.message({ code: "opened" }) });
  }

  dealOf(): null {
    return null;
  }

  protected admits(move: Move, state: TrialState): boolean {
    if (move === "d") this.say({ code: "stopped" });
    else if (this.startsOver(state, move)) this.begin();
    return isColumnMove(move) || (move === "u" && state.replay.log !== "");
  }

  protected carry({ log }: Replay, move: Move): void {
    const run = move === "u" ? log.slice(0, -2) : log;
    this.state.set({ replay: applyMoves(this.start, run), message: this.message({ code: "moved", move }) });
  }
}
