import { type ReactNode, useEffect, useRef, useState } from "react";
import { type Lesson, moralOf, nextOfBest } from "@/lib/client/lesson";
import { rankOf } from "@/lib/engine/card";
import { STOCK_INDEX } from "@/lib/engine/layout";
import { playableColumns } from "@/lib/engine/position";
import { puzzleView } from "@/lib/engine/puzzle";
import type { Theme } from "@/lib/engine/reason";
import { COURSES } from "@/lib/engine/tour/courses";
import { rankName } from "@/lib/messages/cards";
import { inTenths, sentences, withCommas } from "@/lib/messages/formats";
import { explainReason } from "@/lib/messages/reasons";
import { describeRun } from "@/lib/messages/review";
import { t } from "@/lib/messages/t";
import { afterRun, viewOf } from "@/lib/solver/view";
import { describeBoardRemark } from "../table/board-remarks";
import { InsetTable } from "../table/table";
import { boardKeys, useKeys } from "../table/use-keys";
import { useTrial } from "../table/use-trial";

interface LessonViewProps {
  theme: Theme;
  lesson: Lesson;
  /** The way on, which is there from the start so that the lesson can be skipped. */
  onward(isLearnt: boolean): ReactNode;
}

/** The player tries the idea, is told what came of it, and is shown the way after a miss. */
export function LessonView({ theme, lesson, onward }: LessonViewProps): ReactNode {
  const teachesRules = theme === COURSES[0].theme;
  const [trial, { replay, message }] = useTrial(lesson.start);
  const [isGuided, setGuided] = useState(teachesRules);
  const { position } = lesson.start;
  const isEnded = message.code === "stopped" || playableColumns(replay.step.position).length === 0;
  const moral = isEnded ? moralOf(lesson, replay.log) : null;
  useKeys(moral ? {} : { ...boardKeys(trial), space: undefined });

  // On a short screen the verdict and the way on lie below the fold.
  const steps = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isEnded) steps.current!.scrollIntoView({ block: "nearest" });
  }, [isEnded]);

  function showTheWay(): void {
    setGuided(true);
    trial.begin();
  }

  function commentary(): string {
    if (moral?.isRight && teachesRules) return t("lesson.cleared");
    if (moral) {
      const run = describeRun(afterRun(viewOf(position), moral.worse).taken);
      const cost = t("lesson.cost", { lost: inTenths(moral.lost) });
      return sentences(moral.isRight && t("lesson.tempting", { run }), explainReason(moral.reason), cost);
    }
    if (message.code !== "opened" && message.code !== "stopped" && message.code !== "moved")
      return describeBoardRemark(replay.step.position, message);
    if (teachesRules) return t("lesson.rules");
    return sentences(t(`themeLessons.${theme}`), t(isGuided ? "lesson.follow" : "lesson.task"));
  }

  const unseen = position.layout.slice(STOCK_INDEX + position.drawn).map((card) => rankName(rankOf(card)));
  return (
    <>
      <InsetTable
        label={t("pages.lesson.title")}
        session={trial}
        strip={!teachesRules && <p className="lesson-stock">{t("lesson.inStock", { cards: withCommas(unseen) })}</p>}
        viewOf={puzzleView}
        marksOf={({ replay: { log } }) => ({
          pointAt: isGuided && !moral ? nextOfBest(lesson, log) : [],
          namesPiles: teachesRules && log === "",
        })}
        isLocked={!!moral}
      />
      <div className="panel commentary" data-judgement={moral ? (moral.isRight ? "solved" : "mistake") : undefined}>
        <h2>{moral ? t(moral.isRight ? "lesson.right" : "lesson.wrong") : t(`themeNames.${theme}`)}</h2>
        <p role="status">{commentary()}</p>
      </div>
      <div ref={steps} className="lesson-steps">
        <button type="button" className={moral?.isRight === false ? "button primary" : "button"} onClick={showTheWay}>
          {t(moral?.isRight || (isGuided && !moral) ? "example.startOver" : "lesson.showMe")}
        </button>
        {onward(!!moral?.isRight)}
      </div>
    </>
  );
}
