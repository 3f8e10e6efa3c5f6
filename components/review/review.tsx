import { type ReactNode, useRef, useState } from "react";
import { coursePath } from "@/lib/client/games/rounds";
import { replayOf, type SavedGame } from "@/lib/client/games/saved-game";
import { analyse, NOT_ANALYSED, reviewedSteps } from "@/lib/client/review";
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
        <Segmented
          legend="On the board"
          options={{ game: "Your game", best: "The best route" }}
          value={view}
          onChange={setView}
        />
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
            Open at the table
          </a>
          {game.round && (
            <a href={coursePath(game.rules, game.round.course)} className="button">
              Back to the round
            </a>
          )}
        </div>
      </div>
    </div>
  );
}
