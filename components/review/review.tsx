import { type ReactNode, useRef, useState } from "react";
import { analyse, mistakesIn, NOT_ANALYSED } from "@/lib/client/review";
import { parseLayout } from "@/lib/engine/layout";
import type { CardMove } from "@/lib/engine/move";
import { attemptSteps, replayFrom, replayLog } from "@/lib/engine/replay";
import type { Rules } from "@/lib/engine/rules";
import { splitScore } from "@/lib/messages/review";
import { t, texts } from "@/lib/messages/t";
import { RoutePlayer } from "../board/route-player";
import { StepControls } from "../board/step-controls";
import { describeFailure } from "../ui/describe-failure";
import { Segmented } from "../ui/segmented";
import { useReadable } from "../ui/use-readable";
import { Findings } from "./findings";
import { Moment } from "./moment";

interface ReviewProps {
  rules: Rules;
  layout: string;
  log: string;
  /** Whose game it is, if not the reader's. */
  player?: string;
  /** The move to open at, in place of the costliest. */
  startAt?: number;
  /** Goes under the findings. */
  children?: ReactNode;
}

/** The review of one line. It reads its props once, so give it a new key for another. */
export function Review({ rules, layout, log, player, startAt, children }: ReviewProps): ReactNode {
  const [steps] = useState(() => attemptSteps(replayLog(rules, parseLayout(layout), log).step));
  const [source] = useState(() => analyse({ rules, layout, moves: log }, steps));
  const { strokes, weighings, hindsight, failure } = useReadable(source, NOT_ANALYSED);
  const [chosen, setIndex] = useState(startAt !== undefined && startAt < steps.length ? startAt : null);
  const [view, setView] = useState<"game" | "best">("game");
  const stage = useRef<HTMLDivElement>(null);

  const costliest = strokes && mistakesIn(strokes)[0];
  const fatal = hindsight?.fatal;
  const index = chosen ?? costliest?.index ?? fatal?.index ?? 0;
  const turn = strokes?.decisions.findIndex((decision) => decision.index === index) ?? -1;
  const headline = strokes ? splitScore(strokes, player) : t("finding.looking");

  function pick(at: number): void {
    setView("game");
    setIndex(at);
    if (stage.current!.getBoundingClientRect().top < 0) stage.current!.scrollIntoView();
  }

  return (
    <>
      <p className="review-headline" aria-live="polite">
        {failure ? describeFailure(failure) : headline}
      </p>
      <div ref={stage} className="board-stage scroll-my-2">
        {view === "best" && hindsight ? (
          <RoutePlayer start={replayFrom(steps[0].position)} route={hindsight.route} autoPlay />
        ) : (
          <Moment
            step={steps[index]}
            index={index}
            next={steps[index + 1]?.move as CardMove | undefined}
            decision={strokes?.decisions[turn]}
            options={weighings[turn]?.options ?? []}
            isCostliest={index === costliest?.index}
            toWin={fatal?.index === index && !fatal.wasUnlucky ? fatal.soundest : undefined}
          >
            <StepControls index={index} length={steps.length - 1} onStep={setIndex} />
          </Moment>
        )}
        <Segmented legend={t("review.onBoard")} options={texts("review.views")} value={view} onChange={setView} />
        {/* Nothing shows here until all of it can, so that nothing is seen to move. */}
        {(hindsight || failure) && (
          <div className="grid content-start gap-3">
            {strokes && hindsight && (
              <Findings steps={steps} strokes={strokes} hindsight={hindsight} index={index} onPick={pick} />
            )}
            {children}
          </div>
        )}
      </div>
    </>
  );
}
