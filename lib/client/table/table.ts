import { MAX_MOVES_PER_LINE, type Move } from "../../engine/move";
import { statusOf } from "../../engine/position";
import { applyMoves, type Replay } from "../../engine/replay";
import { descriptorOf } from "../games/kinds";
import type { Library } from "../games/library";
import { cardScore } from "../games/rounds";
import { currentLine, isStarted, replayOf, type SavedGame } from "../games/saved-game";
import type { AskSolver } from "../solver/ask-solver";
import type { Help, Remark } from "./remarks";
import { type Play, Session } from "./session";
import { readStopwatch, type Stopwatch, stopwatchAt } from "./stopwatch";

export interface TableState extends Play<Remark> {
  game: SavedGame;
  replay: Replay;
  stopwatch: Stopwatch;
  advice: Help | null;
}

export const isOver = ({ game, replay }: TableState): boolean =>
  statusOf(replay.step.position) !== "playing" || game.conceded !== null;

/** A game of the library's being played. Each move is stored at once, and sent to the server at the next pause. */
export class Table extends Session<Remark, TableState> {
  private isVisible = true;

  constructor(
    private readonly library: Library,
    private readonly askSolver: AskSolver,
  ) {
    super();
  }

  dealOf({ game }: TableState): string {
    return game.id;
  }

  open(game: SavedGame, remark: Remark = { code: "opened" }): void {
    this.show(game, replayOf(game, currentLine(game)), remark);
    if (game.facts?.grade === undefined) void this.learnFacts(game);
  }

  /** Shows what other tabs and devices have added to the game. */
  follow(): void {
    const shown = this.state.get();
    const game = shown && this.library.get(shown.game.id);
    // Each move made here comes back from the library as a copy, with nothing to show.
    if (!shown || !game || JSON.stringify(game) === JSON.stringify(shown.game)) return;
    if (currentLine(game) !== shown.replay.log || game.conceded !== shown.game.conceded) {
      this.show(game, replayOf(game, currentLine(game)), { code: "caught-up" });
    } else {
      const isWrong = shown.stopwatch.runningSince === null || game.elapsedMs > readStopwatch(shown.stopwatch);
      this.state.set({ ...shown, game, ...(isWrong && { stopwatch: this.stopwatchFor(game, shown.replay) }) });
    }
  }

  /** The engine's rules are the only ones here. */
  protected admits(): boolean {
    return true;
  }

  protected carry(replay: Replay, move: Move): void {
    this.record(replay, { code: "moved", move });
  }

  redo(): void {
    const move = this.state.get()?.replay.undone?.move;
    if (move) this.move(move);
    else this.say({ code: "nothing-to-redo" });
  }

  hint(): Promise<void> {
    return this.advise(({ game, replay }) => this.askSolver("hint", game.rules, game.layout, replay.log));
  }

  /** A hint with no peeking. */
  caddie(): Promise<void> {
    return this.advise(async ({ game, replay: { step } }) => ({
      kind: "caddie",
      choice:
        statusOf(step.position) === "playing"
          ? await this.askSolver("caddie", step.position, descriptorOf(game).goal)
          : null,
    }));
  }

  /** Gives up a hole of a round at its present score. */
  concede(): void {
    const shown = this.state.get();
    if (!shown || !descriptorOf(shown.game).isCarded) return;
    if (shown.game.conceded !== null || statusOf(shown.replay.step.position) === "won") return;
    const game = {
      ...shown.game,
      conceded: shown.replay.log,
      elapsedMs: readStopwatch(shown.stopwatch),
      playedAt: this.library.nextPlayedAt(),
    };
    this.show(game, shown.replay, { code: "conceded" });
    this.library.put(game);
  }

  /** Takes up a hint's offer to return to the last position that could be won. */
  goBack(): void {
    const shown = this.state.get();
    if (shown?.advice?.kind !== "go-back") return;
    this.record(applyMoves(shown.replay, "u".repeat(shown.advice.undos)), { code: "went-back" });
  }

  /** Asks for a hint and takes up its offer, in one step. */
  async goBackToWin(): Promise<void> {
    await this.hint();
    this.goBack();
  }

  /** Carries on with one of the lines of a game that went different ways on different devices. */
  chooseLine(line: string): void {
    const game = this.state.get()?.game;
    if (!game?.lines.includes(line)) return;
    const chosen = {
      ...game,
      lines: [...game.lines.filter((other) => other !== line), line],
      linesSeen: game.lines.length,
    };
    this.open(chosen);
    this.library.put(chosen);
  }

  /** The clock runs only while the table can be seen, with no dialog over it. */
  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    this.bankTime();
  }

  private bankTime(): void {
    const shown = this.state.get();
    if (!shown) return;
    const game = { ...shown.game, elapsedMs: readStopwatch(shown.stopwatch) };
    this.state.set({ ...shown, stopwatch: this.stopwatchFor(game, shown.replay) });
    if (game.elapsedMs > shown.game.elapsedMs && this.library.get(game.id)) this.library.put(game);
  }

  private async advise(ask: (shown: TableState) => Promise<Help>): Promise<void> {
    const asked = this.state.get();
    if (!asked) return;
    if (statusOf(asked.replay.step.position) === "won") return this.move("h");
    const [answer] = await Promise.allSettled([ask(asked)]);
    // An answer about an earlier position, or another deal, is never shown.
    if (this.state.get()?.replay !== asked.replay) return;
    if (answer.status === "rejected") return this.say({ code: "failed", error: answer.reason });
    const replay = asked.replay.log.endsWith("h") ? asked.replay : applyMoves(asked.replay, "h");
    this.record(replay, { code: "advised", advice: answer.value });
  }

  private async learnFacts({ id, rules, layout }: SavedGame): Promise<void> {
    const deal = await this.askSolver("describeDeal", rules, layout).catch(() => null);
    const game = this.library.get(id);
    if (!deal || !game) return;
    this.library.put({ ...game, facts: { best: deal.best, grade: deal.difficulty } });
    // Said again, now that there is more to say.
    if (!deal.winnable && this.state.get()?.message.code === "opened") this.say({ code: "opened" });
  }

  private record(replay: Replay, remark: Remark): void {
    if (replay.log.length > MAX_MOVES_PER_LINE) return this.say({ code: "log-full" });
    const { game: before, stopwatch } = this.state.get()!;
    if (descriptorOf(before).isCarded && cardScore(before) !== null) return this.say({ code: "already-on-card" });
    const game = {
      ...before,
      lines: [...before.lines.slice(0, -1), replay.log],
      elapsedMs: readStopwatch(stopwatch),
      playedAt: this.library.nextPlayedAt(),
    };
    this.show(game, replay, remark);
    this.library.put(game);
  }

  private show(game: SavedGame, replay: Replay, remark: Remark): void {
    const advice = remark.code === "advised" ? remark.advice : null;
    this.state.set({ game, replay, message: this.message(remark), advice, stopwatch: this.stopwatchFor(game, replay) });
  }

  private stopwatchFor(game: SavedGame, { step }: Replay): Stopwatch {
    return stopwatchAt(
      game.elapsedMs,
      this.isVisible && isStarted(game) && game.conceded === null && statusOf(step.position) === "playing",
    );
  }
}
