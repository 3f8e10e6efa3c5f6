// What a game came to. The stored columns and every view follow from this one summary.
import { parseLayout } from "./layout";
import type { MatchHole } from "./match";
import { lineOutcome, type Outcome } from "./outcome";
import { scoreOf, statusOf } from "./position";
import { applyMoves, attemptSteps, type Replay, replayLog, runLength, startReplay } from "./replay";
import type { Rules } from "./rules";

/** All that a game's result depends on. */
export interface GameLogs {
  rules: Rules;
  layout: string;
  /** With the one being played last. */
  lines: readonly string[];
  /** The log at which the game was given up. */
  conceded: string | null;
  match?: MatchHole | null;
}

export interface Ending {
  /** "conceded" is for a game that was given up with a move still to play. */
  status: "won" | "lost" | "conceded";
  score: number;
  /** The log up to this ending. */
  log: string;
  /** The moves that stood, from the deal. */
  moves: string;
  /** Whether it was reached with no help, no drawn card put back, and no other device going its own way. */
  isUnaided: boolean;
}

export interface GameResult {
  /** How it first ended. Where devices went different ways it is the worst of theirs, so that no loss is wiped. */
  first: Ending | null;
  /** The ending that stands: where it was conceded, its best win, or else its latest loss, even one taken back. */
  final: Ending | null;
  /** Whether it was unaided up to its first ending or, before that, so far. */
  isUnaided: boolean;
  /** False while there is a move to play, as after a loss is taken back. */
  isOver: boolean;
  /** Whether play is closed: the game is won or conceded, or is a hole of a match that has ended. */
  isSettled: boolean;
  /** The cards as they lie, in the best won line or else in the one being played. */
  outcome: Outcome;
  /** The lowest score of any of its endings, even one taken back. */
  lowest: number | null;
  /** The most cards ever played in a row. */
  longestRun: number;
}

/** The same for one line, as if the game had no other. */
export interface LineResult {
  outcome: Outcome;
  first: Ending | null;
  latest: Ending | null;
  lowest: number | null;
  longestRun: number;
}

const lowestOf = (scores: (number | null | undefined)[]): number | null =>
  scores.reduce<number | null>((lowest, score) => (score == null ? lowest : Math.min(lowest ?? score, score)), null);

function endingAt({ log, step, assisted }: Replay): Ending {
  const status = statusOf(step.position);
  return {
    status: status === "playing" ? "conceded" : status,
    score: scoreOf(step.position),
    log,
    moves: attemptSteps(step)
      .slice(1)
      .map(({ move }) => move)
      .join(""),
    isUnaided: !assisted,
  };
}

/** Throws `IllegalMoveError` at the first move that breaks a rule. */
export function lineResult({ rules, layout }: Pick<GameLogs, "rules" | "layout">, line: string): LineResult {
  let replay = startReplay(rules, parseLayout(layout));
  let first: Replay | undefined;
  let latest: Replay | undefined;
  let lowest: number | null = null;
  let longestRun = 0;
  for (const move of line) {
    replay = applyMoves(replay, move);
    longestRun = Math.max(longestRun, runLength(replay.step));
    if (replay.firstScore === null || move === "h" || statusOf(replay.step.position) === "playing") continue;
    first ??= replay;
    latest = replay;
    lowest = lowestOf([lowest, scoreOf(replay.step.position)]);
  }
  return {
    outcome: lineOutcome(replay),
    first: first ? endingAt(first) : null,
    latest: latest ? endingAt(latest) : null,
    lowest,
    longestRun,
  };
}

/** A game that was given up is its log until then, whatever another device went on to do. */
function concededEndings(game: GameLogs, log: string): [first: Ending, final: Ending] {
  const final = endingAt(replayLog(game.rules, parseLayout(game.layout), log));
  return [lineResult(game, log).first ?? final, final];
}

/** `results` are those of the game's lines, in their order, for a caller that has them already. */
export function resultOf(
  game: GameLogs,
  results: readonly LineResult[] = game.lines.map((line) => lineResult(game, line)),
): GameResult {
  const { lines, conceded, match } = game;
  const [bestWin] = results
    .filter(({ outcome }) => outcome.status === "won")
    .sort((a, b) => a.outcome.score - b.outcome.score);
  const shown = bestWin ?? results[results.length - 1];
  const [worstFirst = null] = results.flatMap(({ first }) => first ?? []).sort((a, b) => b.score - a.score);
  const [first, standing] = conceded === null ? [worstFirst, shown.latest] : concededEndings(game, conceded);
  // A match has recorded the first ending, so nothing played afterwards can stand.
  const final = match ? first : (standing ?? first);

  const amongLines = (ending: Ending | null): Ending | null =>
    ending && { ...ending, isUnaided: ending.isUnaided && lines.every((line) => line.startsWith(ending.log)) };
  const outcome = { ...shown.outcome, assisted: shown.outcome.assisted || lines.length > 1 };
  const isSettled = final !== null && (conceded !== null || final.status === "won" || !!match);
  return {
    first: amongLines(first),
    final: amongLines(final),
    isUnaided: amongLines(first)?.isUnaided ?? !outcome.assisted,
    isOver: isSettled || outcome.status !== "playing",
    isSettled,
    outcome,
    lowest: lowestOf(conceded === null && !match ? results.map(({ lowest }) => lowest) : [first?.score, final?.score]),
    longestRun: Math.max(...results.map(({ longestRun }) => longestRun)),
  };
}
