import type { CardMove } from "../engine/move";
import { lineOutcome } from "../engine/outcome";
import type { Position } from "../engine/position";
import { attemptSteps, type Step } from "../engine/replay";
import type { MoveChance } from "../solver/caddie";
import { chanceAfter, type Judgement } from "../solver/judge-move";
import type { Hindsight } from "../solver/review";
import { descriptorOf } from "./games/kinds";
import { currentLine, replayOf, type SavedGame } from "./games/saved-game";
import { Observable, type Readable } from "./observable";
import { askSolver } from "./solver/ask-solver";

export interface Analysis {
  hindsight: Hindsight | null;
  /** The caddie's options before each move. It grows as the worker gets to them. */
  options: MoveChance[][];
  /** What stopped the work, if anything did. */
  failure: Error | null;
}

export const NOT_ANALYSED: Analysis = { hindsight: null, options: [], failure: null };

/** The log to review: where the hole was conceded, the best win, the present loss, or a daily's first ending. */
export function reviewedLog(game: SavedGame): string | null {
  if (game.conceded !== null) return game.conceded;
  const endings = game.lines.map((line) => ({ line, ...lineOutcome(replayOf(game, line)) }));
  const [best] = endings
    .filter(({ status, line }) => status === "won" || (status === "lost" && line === currentLine(game)))
    .sort((a, b) => a.score - b.score);
  const attempt = descriptorOf(game).attempt();
  return best?.line ?? (attempt?.state === "ended" ? attempt.log : null);
}

/** The moves that stood at the end, without those taken back. */
export const reviewedSteps = (game: SavedGame, log: string): Step[] => attemptSteps(replayOf(game, log).step);

export const moveAt = (steps: Step[], index: number): CardMove => steps[index + 1].move as CardMove;

/** The move to show first: the mistake that lost the game, or else the costliest one, or else the unlucky move. */
export function turningPoint(steps: Step[], { hindsight, options }: Analysis, judgements: Judgement[]): number | null {
  const fatal = hindsight?.fatalMove ?? null;
  if (fatal !== null && judgements[fatal] === "mistake") return fatal;
  const cost = (index: number): number => options[index][0].chance - chanceAfter(options[index], moveAt(steps, index));
  const mistakes = judgements.flatMap((judgement, index) => (judgement === "mistake" ? index : []));
  return mistakes.sort((a, b) => cost(b) - cost(a))[0] ?? fatal;
}

export function analyse(positions: Position[]): Readable<Analysis> {
  const analysis = new Observable(NOT_ANALYSED);
  async function work(): Promise<void> {
    analysis.patch({ hindsight: await askSolver("hindsight", positions) });
    for (const position of positions.slice(0, -1)) {
      const options = await askSolver("optionsAt", position);
      analysis.patch({ options: [...analysis.get().options, options] });
    }
  }
  work().catch((failure: Error) => analysis.patch({ failure }));
  return analysis;
}
