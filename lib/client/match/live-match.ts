import type { EndedHole, Match, MatchPlayer } from "../../api/matches";
import { parseCard } from "../../engine/card";
import { parseLayout } from "../../engine/layout";
import { layoutBeginning } from "../../engine/match";
import { type CardMove, MAX_MOVES_PER_LINE } from "../../engine/move";
import { statusOf } from "../../engine/position";
import { type Refusal, refusalOf } from "../../engine/refusal";
import { applyMove, type Replay, replayLog } from "../../engine/replay";
import { hasStatus } from "../api/request";
import { Observable } from "../observable";

/** What playing needs of the server. Failures are `RequestError`s. */
export interface MatchServer {
  read(): Promise<Match>;
  send(hole: number, moves: string): Promise<Match>;
  readHole(hole: number): Promise<EndedHole>;
}

/** A log that this device has played, which the server may not have yet. */
export interface Wanted {
  seat: number;
  hole: number;
  log: string;
}

export type MatchRemark =
  | { code: "opened" | "caught-up" | "draw-is-final" | "read-exposed" | "read-waste" | "read-standings" }
  | { code: "moved"; move: CardMove | "u" }
  | { code: "illegal"; move: CardMove | "u"; refusal: Refusal }
  | { code: "read-column"; column: number };

export interface LiveState {
  match: Match;
  /** The hole on the table. During a break it is the one just ended. */
  hole: number;
  /** Its stock is only a stand-in, until everyone has ended the hole. */
  replay: Replay | null;
  /** A draw has been asked for, and its card has not come. */
  isDrawing: boolean;
  /** A move could not be sent, and is waiting for `retry`. */
  isBehind: boolean;
  remark: MatchRemark & { serial: number };
}

export const youIn = ({ players }: Pick<Match, "players">): MatchPlayer => players.find(({ isYou }) => isYou)!;

/** Whether the scorecard stands between the hole on the table and the next. */
export const isBreak = ({ match, hole }: LiveState): boolean => hole < match.hole;

const isOpen = (match: Match): boolean => match.status === "playing" && youIn(match).scores[match.hole - 1] === null;

/** One player's side of a match. Column plays show at once. A draw shows when the server has turned its card. */
export class LiveMatch {
  readonly state = new Observable<LiveState | null>(null);
  private serial = 0;

  /** `wanted` starts as whatever a reload interrupted. */
  constructor(
    private readonly server: MatchServer,
    readonly wanted = new Observable<Wanted | null>(null),
  ) {}

  /** Takes an answer or an event, in whatever order they come. */
  receive(match: Match): void {
    const before = this.state.get();
    if (before && match.revision < before.match.revision) return;
    const stored = match.you?.moves ?? "";
    const [{ seat, hasLeft }, wanted] = [youIn(match), this.wanted.get()];
    const isSameHole = wanted?.seat === seat && wanted.hole === match.hole;
    const log = isSameHole && isOpen(match) && wanted.log.startsWith(stored) ? wanted.log : stored;
    if (!isSameHole || log !== wanted.log) this.wanted.set({ seat, hole: match.hole, log });

    const hasTeedOff = before?.hole === match.hole || log !== "" || hasLeft || match.status !== "playing";
    if (hasTeedOff || match.hole === 1) this.showHand(match);
    else this.showBreak(match);
    if (!before) this.retry();
  }

  /** Leaves the scorecard for the next hole. */
  teeOff(): void {
    const state = this.state.get();
    if (state && isBreak(state)) this.showHand(state.match);
  }

  move(move: CardMove | "u"): void {
    const state = this.state.get();
    if (!state?.replay || state.isDrawing || isBreak(state) || !isOpen(state.match)) return;
    const { step, log } = state.replay;
    if (statusOf(step.position) !== "playing" || log.length >= MAX_MOVES_PER_LINE) return;
    if (move === "u" && step.move === "d") return this.say({ code: "draw-is-final" });
    const replay = applyMove(state.replay, move);
    if (!replay) return this.say({ code: "illegal", move, refusal: refusalOf(step.position, move) });

    this.wanted.patch({ log: replay.log });
    this.state.patch(move === "d" ? { isDrawing: true } : { replay, remark: this.remark({ code: "moved", move }) });
    this.retry();
  }

  say(remark: MatchRemark): void {
    if (this.state.get()) this.state.patch({ remark: this.remark(remark) });
  }

  /** Sends what the server lacks. Each request holds the whole log, so none need wait for another. */
  retry(): void {
    const [state, wanted] = [this.state.get(), this.wanted.get()];
    if (state?.match.you && wanted && wanted.log !== state.match.you.moves) void this.send(wanted);
  }

  private async send({ hole, log }: Wanted): Promise<void> {
    try {
      // A refusal means that another device moved first, or that the hole is over. The server's word settles both.
      const match = await this.server
        .send(hole, log)
        .catch((error: unknown) => (hasStatus(error, 409, 422) ? this.server.read() : Promise.reject(error)));
      this.receive(match);
    } catch {
      if (this.wanted.get()!.log !== this.state.get()!.match.you!.moves) this.state.patch({ isBehind: true });
    }
  }

  private remark(remark: MatchRemark): LiveState["remark"] {
    return { ...remark, serial: ++this.serial };
  }

  private showHand(match: Match): void {
    const before = this.state.get();
    const { log } = this.wanted.get()!;
    const isAhead = log !== (match.you?.moves ?? "");
    const isDrawing = isAhead && log.endsWith("d");
    const shown = isDrawing ? log.slice(0, -1) : log;
    const state = { match, hole: match.hole, isDrawing, isBehind: isAhead && !!before?.isBehind };
    const last = before?.hole === match.hole ? before.replay : null;
    if (before && last?.log === shown) return this.state.set({ ...before, ...state });

    const seen = match.you?.seen.map((code) => parseCard(code)!);
    const replay = seen ? replayLog(match.rules, layoutBeginning(seen), shown) : null;
    const hasDrawn = before?.isDrawing && shown === `${last?.log}d`;
    const remark = this.remark(hasDrawn ? { code: "moved", move: "d" } : { code: last ? "caught-up" : "opened" });
    this.state.set({ ...state, replay, remark });
  }

  private showBreak(match: Match): void {
    const before = this.state.get();
    const hole = match.hole - 1;
    const replay = before?.hole === hole ? before.replay : null;
    const remark = before?.remark ?? this.remark({ code: "opened" });
    this.state.set({ match, hole, replay, isDrawing: false, isBehind: false, remark });
    // The answer to a hole's last draw is already about the next hole, so its card has to be asked for.
    if (before?.match.hole !== match.hole) this.showEnded(match, hole).catch(() => {});
  }

  private async showEnded({ rules }: Match, hole: number): Promise<void> {
    const { layout, players } = await this.server.readHole(hole);
    const { moves } = players.find(({ isYou }) => isYou)!;
    if (this.state.get()!.hole === hole) this.state.patch({ replay: replayLog(rules, parseLayout(layout), moves!) });
  }
}
