// The Tour's holes. A released hole never changes.
import { formatLayout } from "../layout";
import { parseLayoutCode } from "../layout-code";
import type { GameLogs } from "../result";
import { RULE_SETS, type Rules } from "../rules";
import { type Course, COURSES } from "./courses";
import STORED from "./holes.json" with { type: "json" };

export interface Hole {
  rules: Rules;
  course: Course;
  /** On its course, from 1. */
  number: number;
  layout: string;
  best: number;
  chance: number;
}

/** Every rule set's holes, each in the order of play. */
export const ALL_HOLES: Hole[] = RULE_SETS.flatMap((rules) =>
  COURSES.flatMap((course, at) =>
    STORED[rules][at].map(({ code, ...facts }, index) => ({
      rules,
      course,
      number: index + 1,
      layout: formatLayout(parseLayoutCode(code)!),
      ...facts,
    })),
  ),
);

export const holesOf = (rules: Rules, course?: Course): Hole[] =>
  ALL_HOLES.filter((hole) => hole.rules === rules && hole.course === (course ?? hole.course));

const BY_DEAL = new Map(ALL_HOLES.map((hole) => [hole.rules + hole.layout, hole]));

/** The hole that a game is on, however it was opened. */
export const holeOf = ({ rules, layout }: Pick<GameLogs, "rules" | "layout">): Hole | undefined =>
  BY_DEAL.get(rules + layout);
