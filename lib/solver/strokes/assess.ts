// What one game says about its player.
import { judgeAttempt } from "../../engine/attempt";
import type { Assessment } from "../../engine/handicap";
import { parseLayout } from "../../engine/layout";
import { columnMove } from "../../engine/move";
import { playableColumns, playColumn, type Position, statusOf } from "../../engine/position";
import type { Step } from "../../engine/replay";
import { accountFor, turnsOf } from "./account";
import type { Option, Weighing } from "./options";
import { missedPuzzles } from "./puzzles";
import { type LoggedGame, stepsOf, weighTurns } from "./review";

const stopOf = (run: string): string => [...run].sort().join("");

/** What a turn costs on average when it is played by taking any card that fits. */
function stakeOf(start: Position, options: readonly Option[]): number {
  const scores = new Map(options.map(({ run, score }) => [stopOf(run), score]));
  const known = new Map<string, number>();
  function carelessScore(position: Position, run: string): number {
    const key = `${stopOf(run)} ${position.waste}`;
    if (!known.has(key)) {
      const ends = playableColumns(position).map((column) =>
        carelessScore(playColumn(position, column)!, run + columnMove(column)),
      );
      known.set(key, ends.length === 0 ? scores.get(stopOf(run))! : ends.reduce((a, b) => a + b) / ends.length);
    }
    return known.get(key)!;
  }
  return carelessScore(start, "") - options[0].score;
}

/** `steps` reach the game's end, and `weighings` has one for each turn. */
export function assess(steps: readonly Step[], weighings: readonly Weighing[]): Assessment {
  const { lost, decisions } = accountFor(steps, weighings);
  const habits: Assessment["habits"] = {};
  for (const { reason, lost } of decisions)
    if (reason && reason.code !== "general") habits[reason.code] = (habits[reason.code] ?? 0) + lost;
  const stake = turnsOf(steps).reduce((sum, { position }, turn) => sum + stakeOf(position, weighings[turn].options), 0);
  return { lost, stake, habits };
}

/** A game that `mayCount` is assessed up to its first ending, if it was unassisted until then. Any game can hold mistakes. */
export function studyGame(
  { lines, ...deal }: Omit<LoggedGame, "moves"> & { lines: string[] },
  mayCount: boolean,
): { assessment: Assessment | null; mistakes: ReturnType<typeof missedPuzzles> } {
  const attempt = judgeAttempt(deal.rules, parseLayout(deal.layout), lines);
  const game = { ...deal, moves: attempt.state === "ended" ? attempt.log : lines[lines.length - 1] };
  const steps = stepsOf(game);
  return {
    assessment: mayCount && attempt.state === "ended" ? assess(steps, weighTurns(game)) : null,
    mistakes: statusOf(steps[steps.length - 1].position) === "playing" ? [] : missedPuzzles(game),
  };
}
