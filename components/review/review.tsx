import { type ReactNode, useRef, useState } from "react";
import { descriptorOf } from "@/lib/client/games/kinds";
import { replayOf, type SavedGame } from "@/lib/client/games/saved-game";
import { analyse, NOT_ANALYSED, reviewedSteps } from "@/lib/client/review";
import { reviewText as text } from "@/lib/messages/review";
import { judgeMove } from "@/lib/solver/judge-move";
import { RoutePlayer } from "../board/route-player";
import { StepControls } from "../board/step-controls";
import { Segmented } from "../ui/segmented";
import { useReadable } from "../ui/use-readable";
import { Findings, moveAt } from "./findings";
import { Moment } from "./moment";

export function Review({ game, log }: { game: SavedGame; log: string }): ReactNode {
  const [steps] = useState(() => reviewedSteps(game, log));
  const [source] = useState(() => analyse(steps.map(({ position }) => position)));
  const analysis = useReadable(source, NOT_ANALYSED);
  const [index, setIndex] = useState(0);
  const [view, setView] = useState<"game" | "best">("game");
  const stage = useRef<HTMLDivElement>(null);

  const { hindsight, options } = analysis;
  const { seriesPath } = descriptorOf(game);
  const moves = steps.length - 1;
  const judgements = options.map((choices, at) => judgeMove(choices, moveAt(steps, at), at === hindsight?.fatalMove));

  function pick(at: number): void {
    setView("game");
    setIndex(at);
    stage.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div className="grid items-start gap-5 lg:grid-cols-[2fr_3fr]">
      <div className="grid min-w-0 gap-4">
        <Findings steps={steps} analysis={analysis} judgements={judgements} index={index} onPick={pick} />
        <Segmented legend={text.onBoard} options={text.views} value={view} onChange={setView} />
      </div>
      <div ref={stage} className="min-w-0">
        {view === "best" && hindsight ? (
          <RoutePlayer start={replayOf(game, "")} route={hindsight.route} autoPlay />
        ) : (
          <Moment
            step={steps[index]}
            index={index}
            played={index < moves ? moveAt(steps, index) : undefined}
            options={options[index]}
            judgement={judgements[index]}
          >
            <StepControls index={index} length={moves} onStep={setIndex} />
          </Moment>
        )}
        <div className="mt-3 flex flex-wrap gap-2">
          <a href={`/play?game=${game.id}`} className="button">
            {text.openAtTable}
          </a>
          {seriesPath && (
            <a href={seriesPath} className="button">
              {text.backToRound}
            </a>
          )}
        </div>
      </div>
    </div>
  );
}
