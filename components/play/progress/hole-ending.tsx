// The parts of a result that a hole of the Tour adds.
import type { ReactNode } from "react";
import { type CourseProgress, holeAfter, mapPath, standingOn } from "@/lib/client/tour";
import { betterMedal, type Medal } from "@/lib/engine/medal";
import { PAR } from "@/lib/engine/position";
import type { Hole } from "@/lib/engine/tour/holes";
import { t } from "@/lib/messages/t";
import { OnwardLink } from "../../honours/hole-link";
import { MedalIcon } from "../../honours/medal";
import { UsePrize } from "../../honours/prize";
import { Trophy } from "../../honours/trophy";

export interface HoleResult {
  hole: Hole;
  /** What this game has earned. */
  medal: Medal | null;
  /** The Tour without this game. */
  before: CourseProgress[];
}

export function finishesCourse({ hole, medal, before }: HoleResult): boolean {
  const { holes, medalled, medal: held } = standingOn(hole, before);
  return !!medal && !held && medalled === holes.length - 1;
}

export function CourseFinished({ hole: { course } }: HoleResult): ReactNode {
  return (
    <div>
      <p className="feat">
        <Trophy />
        <span>{t("feat.course", { course: t(`tour.courses.${course.id}`) })}</span>
      </p>
      <UsePrize course={course.id} />
    </div>
  );
}

/** The medal, what the next one takes, and the course's nine. */
export function HoleMedal({ hole, medal, before }: HoleResult): ReactNode {
  const { holes, medal: held } = standingOn(hole, before);
  const standing = betterMedal(medal, held);
  const medals = holes.map((each) => (each.hole === hole ? standing : each.medal));
  const count = t("tour.medalCount", { medals: medals.filter(Boolean).length, holes: holes.length });
  return (
    <>
      <p>
        <b>{standing && t(standing === medal ? "tour.won" : "tour.held", { medal: t(`medalNames.${standing}`) })}</b>{" "}
        <span>{standing !== "gold" && t(`tour.forNext.${standing ?? "none"}`, { par: PAR, best: hole.best })}</span>
      </p>
      <a href={mapPath(hole.rules, hole.course)} className="course-medals" aria-label={t("tour.mapWith", { count })}>
        {medals.map((each, index) => (
          <span key={index} data-here={index === hole.number - 1 || undefined}>
            {each ? <MedalIcon medal={each} /> : index + 1}
          </span>
        ))}
      </a>
    </>
  );
}

export function NextHole({ hole, before, className }: HoleResult & { className: string }): ReactNode {
  const next = holeAfter(hole);
  if (!next) {
    return (
      <a href={mapPath(hole.rules)} className={className}>
        {t("tour.map")}
      </a>
    );
  }
  return (
    <OnwardLink hole={next} progress={before} className={className}>
      {next.course === hole.course
        ? t("ending.nextHole")
        : t("tour.nextCourse", { course: t(`tour.courses.${next.course.id}`) })}
    </OnwardLink>
  );
}
