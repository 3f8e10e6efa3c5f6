import type { ReactNode } from "react";
import type { SavedGame } from "@/lib/client/games/saved-game";
import type { TableState } from "@/lib/client/table/table";
import { dealTitle, DIFFICULTY_NAMES, formatScore } from "@/lib/client/wording";
import { scoreOf } from "@/lib/engine/position";
import { attemptSteps } from "@/lib/engine/replay";
import { RULE_NAMES } from "@/lib/engine/rules";
import { Clock } from "./clock";

function describeDeal(game: SavedGame): string {
  const { facts } = game;
  const grade = facts && (facts.difficulty ? DIFFICULTY_NAMES[facts.difficulty] : "Cannot be won");
  return [grade, dealTitle(game)].filter(Boolean).join(" · ");
}

function Figure({ name, className, children }: { name: string; className?: string; children: ReactNode }): ReactNode {
  return (
    <div className={className}>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The rule set, the deal, and the running figures. */
export function Scoreboard({ state }: { state: TableState | null }): ReactNode {
  if (!state) return <div className="scoreboard" />;
  const { game, replay, stopwatch } = state;
  return (
    <div className="scoreboard">
      <div className="deal-name">
        <strong>{RULE_NAMES[game.rules]}</strong>
        <span>{describeDeal(game)}</span>
      </div>
      <dl className="figures">
        <Figure name="Score">{formatScore(scoreOf(replay.step.position))}</Figure>
        <Figure name="Moves">{attemptSteps(replay.step).length - 1}</Figure>
        <Figure name="Time" className="timer">
          <Clock stopwatch={stopwatch} />
        </Figure>
      </dl>
    </div>
  );
}
