import type { ReactNode } from "react";
import type { TableState } from "@/lib/client/table/table";
import { kindOf } from "@/lib/engine/game-kind";
import { scoreOf } from "@/lib/engine/position";
import { attemptSteps } from "@/lib/engine/replay";
import { RULE_NAMES } from "@/lib/messages/cards";
import { formatScore } from "@/lib/messages/format";
import { gameTitle } from "@/lib/messages/kinds";
import { scoreboardText as text } from "@/lib/messages/table";
import { Clock } from "./clock";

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
        <span>{text.deal(game.facts?.difficulty, gameTitle(kindOf(game), game.number))}</span>
      </div>
      <dl className="figures">
        <Figure name={text.score}>{formatScore(scoreOf(replay.step.position))}</Figure>
        <Figure name={text.moves}>{attemptSteps(replay.step).length - 1}</Figure>
        <Figure name={text.time} className="timer">
          <Clock stopwatch={stopwatch} />
        </Figure>
      </dl>
    </div>
  );
}
