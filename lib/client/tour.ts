// Where a player stands on the Tour, and the ways to its holes.
import type { TourMedals } from "../api/tour";
import { betterMedal, type Medal, medalEarned } from "../engine/medal";
import type { Theme } from "../engine/reason";
import type { Rules } from "../engine/rules";
import { type Course, COURSES, type CourseId } from "../engine/tour/courses";
import { type Hole, holeOf, holesOf } from "../engine/tour/holes";
import type { SavedGame } from "./games/saved-game";
import type { CHOICES } from "./preferences";

export interface CourseProgress {
  course: Course;
  holes: { hole: Hole; medal: Medal | null }[];
  medalled: number;
  hasTrophy: boolean;
}

/** `saved` is the server's word, which covers other devices and games that this one no longer keeps. */
export function tourProgress(rules: Rules, games: Iterable<SavedGame>, saved?: TourMedals): CourseProgress[] {
  const here = new Map<Hole, Medal | null>();
  for (const game of games) {
    const hole = game.rules === rules && holeOf(game);
    if (hole) here.set(hole, betterMedal(here.get(hole), medalEarned(game, hole)));
  }
  return COURSES.map((course, at) => {
    const holes = holesOf(rules, course).map((hole, index) => ({
      hole,
      medal: betterMedal(here.get(hole), saved?.courses?.[at]?.medals[index]),
    }));
    const medalled = holes.filter(({ medal }) => medal).length;
    return { course, holes, medalled, hasTrophy: medalled === holes.length };
  });
}

/** A hole's medal, and its course. */
export function standingOn(hole: Hole, progress: CourseProgress[]): CourseProgress & { medal: Medal | null } {
  const own = progress[COURSES.indexOf(hole.course)];
  return { ...own, medal: own.holes[hole.number - 1].medal };
}

/** The first hole with no medal, or else the first that is short of gold. */
export function holeToPlay(progress: CourseProgress[]): Hole | undefined {
  const holes = progress.flatMap(({ holes }) => holes);
  return (holes.find(({ medal }) => !medal) ?? holes.find(({ medal }) => medal !== "gold"))?.hole;
}

/** The next in order, if it is not the Tour's last. */
export const holeAfter = (hole: Hole): Hole | undefined => holesOf(hole.rules)[holesOf(hole.rules).indexOf(hole) + 1];

/** A course opens with its lesson, until it has a medal. */
export const opensWithLesson = (hole: Hole, progress: CourseProgress[]): boolean =>
  hole.number === 1 && standingOn(hole, progress).medalled === 0;

export const holePath = ({ rules, layout }: Hole): string => `/play?${new URLSearchParams({ rules, layout })}`;
export const lessonPath = (rules: Rules, theme: Theme): string => `/tour/lesson?theme=${theme}&rules=${rules}`;
export const mapPath = (rules: Rules, course?: Course): string =>
  `/tour?rules=${rules}${course ? `#${course.id}` : ""}`;

type Look<Id extends CourseId> = Id extends (typeof CHOICES.felt)[number] ? "felt" : "back";

/** Which preference each course's trophy adds a choice to. The choice has the course's id. */
export const PRIZES: { [Id in CourseId]: Look<Id> } = {
  meadow: "back",
  river: "felt",
  oaks: "back",
  pines: "felt",
  dunes: "felt",
  isle: "back",
  canyon: "felt",
  peak: "back",
  starlight: "felt",
};
