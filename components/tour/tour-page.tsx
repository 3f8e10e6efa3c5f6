"use client";

import { type ReactNode, useState } from "react";
import { type CourseProgress, holeToPlay, lessonPath, mapPath, PRIZES } from "@/lib/client/tour";
import { MEDALS } from "@/lib/engine/medal";
import { PAR } from "@/lib/engine/position";
import type { Rules } from "@/lib/engine/rules";
import type { Hole } from "@/lib/engine/tour/holes";
import { t, texts } from "@/lib/messages/t";
import { OnwardLink } from "../honours/hole-link";
import { MedalIcon } from "../honours/medal";
import { PrizeSwatch, UsePrize } from "../honours/prize";
import { Trophy } from "../honours/trophy";
import { useTourProgress } from "../honours/use-tour-progress";
import { SignedOutNotice } from "../records/signed-out-notice";
import { Segmented } from "../ui/segmented";
import { useSearch } from "../ui/use-search";
import { CourseMap } from "./course-map";
import { useTourRules } from "./use-tour-rules";

function CourseCard({ rules, progress, next }: { rules: Rules; progress: CourseProgress; next?: Hole }): ReactNode {
  const { course, holes, medalled, hasTrophy } = progress;
  return (
    <li id={course.id} className="course">
      <header>
        <h2>{t(`tour.courses.${course.id}`)}</h2>
        <p>
          <Trophy isWon={hasTrophy} />
          <span>
            {hasTrophy ? t("tour.trophyWon") : t("tour.medalCount", { medals: medalled, holes: holes.length })}
          </span>
        </p>
        <a href={lessonPath(rules, course.theme)}>{t("tour.lessonLink", { idea: t(`themeNames.${course.theme}`) })}</a>
      </header>
      <CourseMap progress={progress} next={next} />
      <footer>
        {hasTrophy ? (
          <UsePrize course={course.id} />
        ) : (
          <>
            <PrizeSwatch course={course.id} />
            <span>{t(`tour.toWin.${PRIZES[course.id]}`)}</span>
          </>
        )}
      </footer>
    </li>
  );
}

function Onward({ progress, next }: { progress: CourseProgress[]; next?: Hole }): ReactNode {
  if (!next) return <p className="m-0 font-semibold">{t("tour.allGold")}</p>;
  const place = { course: t(`tour.courses.${next.course.id}`), hole: next.number };
  return (
    <OnwardLink hole={next} progress={progress} className="button primary">
      {progress.some(({ medalled }) => medalled > 0) ? t("tour.continue", place) : t("tour.start")}
    </OnwardLink>
  );
}

export function TourPage(): ReactNode {
  const [chosen, setChosen] = useState<Rules>();
  const usual = useTourRules();
  const rules = chosen ?? usual;
  const progress = useTourProgress(rules);
  const next = holeToPlay(progress);
  const isRead = useSearch() !== null;

  function choose(rules: Rules): void {
    history.replaceState(null, "", mapPath(rules));
    setChosen(rules);
  }

  return (
    // Until the address has been read, the links are those of the default rules.
    <div className="grid grid-cols-1 gap-4" inert={!isRead}>
      <SignedOutNotice />
      <div className="tour-controls">
        <Onward progress={progress} next={next} />
        <Segmented legend={t("tour.rules")} options={texts("ruleNames")} value={rules} onChange={choose} />
      </div>
      <ol className="courses">
        {progress.map((course) => (
          <CourseCard key={course.course.id} rules={rules} progress={course} next={next} />
        ))}
      </ol>
      <section className="panel grid gap-2">
        <h2>{t("tour.medalsHeading")}</h2>
        {MEDALS.map((medal) => (
          <p key={medal} className="m-0 flex items-center gap-2">
            <MedalIcon medal={medal} />
            <span>{t(`tour.earned.${medal}`, { par: PAR })}</span>
          </p>
        ))}
        <p className="note m-0">{t("tour.medalsNote")}</p>
      </section>
    </div>
  );
}
