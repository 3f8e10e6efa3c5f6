import type { EndedHole, Match } from "../../api/matches";
import { parseCard } from "../../engine/card";
import { parseLayout } from "../../engine/layout";
import { LAST_TAKE_BACK, layoutBeginning, leftAfter } from "../../engine/match";
import type { Move } from "../../engine/move";
import { statusOf } from "../../engine/position";
import { type Replay, replayLog } from "../../engine/replay";
import { hasStatus } from "../api/request";
import { Observable } from "../observable";
import { type Play, Session } from "../table/session";
import { isYourTurn, youIn } from "./standings";

/** What playing needs of the server. Failures are `RequestError`s. */
export interface MatchServer {
  read(): Promise<Match>;
  attend(): Promise<Match>;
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
  | { code: "opened" }
  | { code: "refused"; rule: "draw-is-final" | "no-help" | "no-more-undos" }
  /** It holds the match as it stood, so that later moves do not change what was said. */
  | { code: "read-standings"; match: Match; hole: number };

export interface LiveState extends Play<MatchRemark> {
  match: Match;
  /** The hole on the table. During a break it is the one just ended. */
  hole: number;
  /** Its stock is only a stand-in, until everyone has ended the hole. */
  replay: Replay | null;
  /** A draw has been asked for, and its card has not come. */
  isDrawing: boolean;
  /** A move could not be sent, and is waiting for `retry`. */
  isBehind: boolean;
}

/** Whether the scorecard stands between the hole on the table and the next. */
export const isBreak = ({ match, hole }: LiveState): boolean => hole < match.hole;

/** Whether the server could take a log next. One that plays on past a draw rests on a card that it has not turned. */
const canFollow = (stored: string, log: string): boolean =>
  log.startsWith(stored) && !log.slice(stored.length, -1).includes("d");

/** Column plays that showed on this device, but had not reached the server when their hole was conceded. */
export interface LatePlays {
  hole: number;
  cards: number;
}

function latePlaysOf(match: Match, { seat, hole, log }: Wanted): LatePlays | null {
  const you = youIn(match);
  if (you.seat !== seat || !you.conceded.includes(hole)) return null;
  const cards = you.scores[hole - 1]! - leftAfter(log).cardsLeft;
  return cards > 0 ? { hole, cards } : null;
}

/** One player's side of a match. Column plays show at once. A draw shows when the server has turned its card. */
export class LiveMatch extends Session<MatchRemark, LiveState> {
  /** Kept until the player moves again. */
  readonly latePlays = new Observable<LatePlays | null>(null);

  /** `wanted` starts as whatever a reload interrupted. */
  constructor(
    private readonly server: MatchServer,
    readonly wanted = new Observable<Wanted | null>(null),
  ) {
    super();
  }

  dealOf({ hole }: LiveState): number {
    return hole;
  }

  /** The revision that any answer asked for from now on will have reached. */
  revision(): number {
    return this.state.get()?.match.revision ?? 0;
  }

  /**
   * Takes an answer or an event, in whatever order they come. One that is short of the revision `whenAsked` is not late,
   * but comes from a database that has been restored.
   */
  receive(match: Match, whenAsked = 0): void {
    const before = this.state.get();
    if (match.revision < this.revision() && match.revision >= whenAsked) return;
    const stored = match.you?.moves ?? "";
    const [{ seat }, wanted] = [youIn(match), this.wanted.get()];
    const late = wanted && latePlaysOf(match, wanted);
    if (late) this.latePlays.set(late);
    const isSameHole = wanted?.seat === seat && wanted.hole === match.hole;
    const log = isSameHole && isYourTurn(match) && canFollow(stored, wanted.log) ? wanted.log : stored;
    if (!isSameHole || log !== wanted.log) this.wanted.set({ seat, hole: match.hole, log });

    const hasTeedOff = before?.hole === match.hole || log !== "" || !isYourTurn(match);
    if (hasTeedOff || match.hole === 1) this.showHand(match);
    else this.showBreak(match);
    if (!before) this.retry();
  }

  /** Tells the server that the player is there. Says whether it heard. */
  async attend(): Promise<boolean> {
    const whenAsked = this.revision();
    const match = await this.server.attend().catch(() => null);
    if (match) this.receive(match, whenAsked);
    return match !== null;
  }

  /** Leaves the scorecard for the next hole, which brings back a player who was away. So would their first move. */
  teeOff(): void {
    const state = this.state.get();
    if (!state || !isBreak(state)) return;
    this.showHand(state.match);
    if (youIn(state.match).isAway) void this.attend();
  }

  protected admits(move: Move, state: LiveState): boolean {
    const { step, log } = state.replay!;
    const isForbidden = move === "h" || move === "r";
    const isFinal = move === "u" && step.move === "d";
    const isOneTooMany = move === "u" && log.length >= LAST_TAKE_BACK;
    const isTurn =
      !state.isDrawing && !isBreak(state) && isYourTurn(state.match) && statusOf(step.position) === "playing";
    const rule = isForbidden ? "no-help" : isFinal ? "draw-is-final" : isOneTooMany ? "no-more-undos" : null;
    if (isTurn && rule) this.say({ code: "refused", rule });
    return isTurn && !rule;
  }

  protected carry(replay: Replay, move: Move): void {
    this.wanted.patch({ log: replay.log });
    if (this.latePlays.get()) this.latePlays.set(null);
    this.state.patch(move === "d" ? { isDrawing: true } : { replay, message: this.message({ code: "moved", move }) });
    this.retry();
  }

  /** Sends what the server lacks. Each request holds the whole log, so none need wait for another. */
  retry(): void {
    const [state, wanted] = [this.state.get(), this.wanted.get()];
    if (state?.match.you && wanted && wanted.log !== state.match.you.moves) void this.send(wanted);
  }

  private async send({ hole, log }: Wanted): Promise<void> {
    const whenAsked = this.revision();
    try {
      // A refusal means that another device moved first, or that the hole is over. The server's word settles both.
      const match = await this.server
        .send(hole, log)
        .catch((error: unknown) => (hasStatus(error, 409, 422) ? this.server.read() : Promise.reject(error)));
      this.receive(match, whenAsked);
    } catch {
      if (this.wanted.get()!.log !== this.state.get()!.match.you!.moves) this.state.patch({ isBehind: true });
    }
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
    const message = this.message(hasDrawn ? { code: "moved", move: "d" } : { code: last ? "caught-up" : "opened" });
    this.state.set({ ...state, replay, message });
  }

  private showBreak(match: Match): void {
    const before = this.state.get();
    const hole = match.hole - 1;
    const replay = before?.hole === hole ? before.replay : null;
    const message = before?.message ?? this.message({ code: "opened" });
    this.state.set({ match, hole, replay, isDrawing: false, isBehind: false, message });
    // The answer to a hole's last draw is already about the next hole, so its card has to be asked for.
    if (before?.match.hole !== match.hole) this.showEnded(match, hole).catch(() => {});
  }

  private async showEnded({ rules }: Match, hole: number): Promise<void> {
    const { layout, players } = await this.server.readHole(hole);
    const { moves } = players.find(({ isYou }) => isYou)!;
    if (this.state.get()!.hole === hole) this.state.patch({ replay: replayLog(rules, parseLayout(layout), moves!) });
  }
}
