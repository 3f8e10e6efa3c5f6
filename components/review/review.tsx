import { type ReactNode, useRef, useState } from "react";
import { descriptorOf } from "@/lib/client/games/kinds";
import { replayOf, type SavedGame } from "@/lib/client/games/saved-game";
import { analyse, moveAt, NOT_ANALYSED, reviewedSteps, turningPoint } from "@/lib/client/review";
import { kindOf } from "@/lib/engine/game-kind";
import { gameTitle } from "@/lib/messages/kinds";
import { reviewText as text } from "@/lib/messages/review";
import { judgeMove } from "@/lib/solver/judge-move";
import { RoutePlayer } from "../board/route-player";
import { StepControls } from "../board/step-controls";
import { Segmented } from "../ui/segmented";
import { useReadable } from "../ui/use-readable";
import { Findings } from "./findings";
import { Moment } from "./moment";

export function Review({ game, log }: { game: SavedGame; log: string }): ReactNode {
  const [steps] = useState(() => reviewedSteps(game, log));
  const [source] = useState(() => analyse(steps.map(({ position }) => position)));
  const analysis = useReadable(source, NOT_ANALYSED);
  const [chosen, setIndex] = useState<number | null>(null);
  const [view, setView] = useState<"game" | "best">("game");
  const stage = useRef<HTMLDivElement>(null);

  const { hindsight, options } = analysis;
  const { seriesPath } = descriptorOf(game);
  const moves = steps.length - 1;
  const judgements = options.map((choices, at) => judgeMove(choices, moveAt(steps, at), at === hindsight?.fatalMove));
  const isDone = hindsight !== null && judgements.length === moves;
  const turning = isDone ? turningPoint(steps, analysis, judgements) : null;
  const index = chosen ?? turning ?? 0;

  function pick(at: number): void {
    setView("game");
    setIndex(at);
    stage.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div className="beside-board">
      <div ref={stage} className="grid scroll-my-2 gap-2">
        {view === "best" && hindsight ? (
          <RoutePlayer start={replayOf(game, "")} route={hindsight.route} autoPlay />
        ) : (
          <Moment
            step={steps[index]}
            index={index}
            played={index < moves ? moveAt(steps, index) : undefined}
            options={options[index]}
            judgement={judgements[index]}
            isTurningPoint={index === turning}
            opensRevealed={chosen === null}
          >
            <StepControls index={index} length={moves} onStep={setIndex} />
          </Moment>
        )}
        <Segmented legend={text.onBoard} options={text.views} value={view} onChange={setView} />
      </div>
      <div className="grid gap-3">
        <Findings steps={steps} analysis={analysis} judgements={judgements} index={index} onPick={pick} />
        {/* It waits for the findings to reach their full height, so that it is never seen to move. */}
        {(isDone || analysis.failure) && (
          <div className="flex flex-wrap gap-2">
            <a href={`/play?game=${game.id}`} className="button">
              {text.openAtTable}
            </a>
            {seriesPath && (
              <a href={seriesPath} className="button">
                {text.backToRound}
              </a>
            )}
            <p className="note m-0 w-full">{text.lead(gameTitle(kindOf(game), game.number), game.rules)}</p>
          </div>
        )}
      </div>
    </div>
  );
}
