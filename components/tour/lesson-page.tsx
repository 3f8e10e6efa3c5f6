"use client";

import { type ReactNode, useMemo } from "react";
import { lessonOn } from "@/lib/client/lesson";
import { holeToPlay, mapPath } from "@/lib/client/tour";
import { THEMES } from "@/lib/engine/reason";
import { COURSES } from "@/lib/engine/tour/courses";
import { t } from "@/lib/messages/t";
import { HoleLink } from "../honours/hole-link";
import { useTourProgress } from "../honours/use-tour-progress";
import { useSearch } from "../ui/use-search";
import { LessonView } from "./lesson-view";
import { useTourRules } from "./use-tour-rules";

function LessonAt({ query }: { query: URLSearchParams }): ReactNode {
  const rules = useTourRules();
  const theme = THEMES.find((known) => known === (query.get("theme") ?? COURSES[0].theme));
  const lesson = useMemo(() => theme && lessonOn(rules, theme), [rules, theme]);
  const own = useTourProgress(rules).find(({ course }) => course.theme === theme);
  const map = (
    <a href={mapPath(rules, own?.course)} className="aside-link">
      {t("tour.map")}
    </a>
  );
  if (!theme || !lesson) {
    return (
      <p role="status" className="panel m-0">
        <span>{t("lesson.none", { rules: t(`ruleNames.${rules}`) })}</span>
        {map}
      </p>
    );
  }

  const hole = own && (holeToPlay([own]) ?? own.holes[0].hole);
  const onward = (isLearnt: boolean): ReactNode => (
    <>
      {hole && (
        <HoleLink hole={hole} className={isLearnt ? "button primary" : "button"}>
          {t(isLearnt ? "lesson.play" : "lesson.skip", { hole: hole.number })}
        </HoleLink>
      )}
      <p>
        <a href={`/puzzles?theme=${theme}&rules=${rules}`} className="aside-link">
          {t("lesson.puzzles")}
        </a>
        {map}
      </p>
    </>
  );
  return <LessonView key={rules} theme={theme} lesson={lesson} onward={onward} />;
}

export function LessonPage(): ReactNode {
  const search = useSearch();
  return (
    <div className="board-stage puzzle-stage">
      {search !== null && <LessonAt query={new URLSearchParams(search)} />}
    </div>
  );
}
