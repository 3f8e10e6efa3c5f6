// What one game says about its player.
import type { Assessment } from "../../engine/handicap";
import { columnMove } from "../../engine/move";
import { playableColumns, playColumn, type Position } from "../../engine/position";
import type { Step } from "../../engine/replay";
import { type GameLogs, resultOf } from "../../engine/result";
import { accountFor, turnsOf } from "./account";
import type { Option, Weighing } from "./options";
import { missedPuzzles } from "./puzzles";
import { stepsOf, weighTurns } from "./review";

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

/** Looks at the play that first won or lost a game. Any such play can hold mistakes, but only an unaided one is assessed. */
export function studyGame(game: GameLogs): {
  assessment: Assessment | null;
  mistakes: ReturnType<typeof missedPuzzles>;
} {
  const { first } = resultOf(game);
  if (first === null || first.status === "conceded") return { assessment: null, mistakes: [] };
  const play = { rules: game.rules, layout: game.layout, moves: first.moves };
  return {
    assessment: first.isUnaided ? assess(stepsOf(play), weighTurns(play)) : null,
    mistakes: missedPuzzles(play),
  };
}
