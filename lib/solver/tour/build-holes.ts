// The Tour's holes. `golf tour holes` makes them, and they ship as data.
import { formatLayoutCode } from "../../engine/layout-code";
import { startPosition } from "../../engine/position";
import { randomFrom } from "../../engine/random";
import { RULE_SETS, type Rules } from "../../engine/rules";
import { COURSES, type StoredHole } from "../../engine/tour/courses";
import type { Aim } from "../aims";
import { buildLayout } from "../build-deal";
import { play } from "../caddie";
import { formOf } from "../crowd";
import { provedDeal } from "../describe-deal";
import { reasonRate } from "./reason-rate";

/** The Tour goes down in steps of three holes, each three points of chance below the last. */
const STEP = { holes: 3, points: 3, perCourse: 3 };
const FIRST_CHANCE = 94;
/** A step's holes are those of this many layouts on which the course's theme comes up most. */
const CANDIDATES = 24;

/** The chances that a step of a course is built to. Both are counted from 0. */
export function aimAt(course: number, step: number): Aim {
  const most = FIRST_CHANCE - STEP.points * (course * STEP.perCourse + step);
  return { least: (most - STEP.points) / 100, most: most / 100, ...(course === 0 && { beginner: true }) };
}

function buildStep(rules: Rules, course: number, step: number): StoredHole[] {
  const random = randomFrom([RULE_SETS.indexOf(rules), course, step]);
  // The first course only teaches the game, so any of its layouts will do.
  const candidates = Array.from({ length: course === 0 ? 2 * STEP.holes : CANDIDATES }, () => {
    const layout = buildLayout(rules, aimAt(course, step), random);
    return { layout, rate: reasonRate(rules, layout, COURSES[course].theme, random) };
  }).sort((a, b) => b.rate - a.rate);

  const holes: StoredHole[] = [];
  for (const { layout } of candidates) {
    if (play(startPosition(rules, layout)).score > 0) continue;
    const chance = Number(formOf(rules, layout).winRate.toFixed(4));
    holes.push({ code: formatLayoutCode(layout), best: provedDeal(rules, layout, null).best, chance });
    if (holes.length === STEP.holes) return holes.sort((a, b) => b.chance - a.chance);
  }
  throw new Error(`The caddie wins too few of the layouts for ${COURSES[course].id} under ${rules} rules.`);
}

/** The seeds are fixed, so a course is the same on every machine. */
export const buildCourse = (rules: Rules, course: number): StoredHole[] =>
  Array.from({ length: STEP.perCourse }, (_, step) => buildStep(rules, course, step)).flat();
