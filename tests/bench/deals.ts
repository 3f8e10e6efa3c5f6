// The ladder: how often six kinds of player win at each level and weekday, on games that no search saw, and how
// quickly layouts are graded and built. The levels are the shipped stock, and the dailies are built for this run.
import { randomBytes, randomInt } from "node:crypto";
import { bandOf, BANDS } from "@/lib/api/band";
import { addDays } from "@/lib/api/calendar";
import { DEALS_PER_LEVEL } from "@/lib/api/limits";
import { KING, rankOf } from "@/lib/engine/card";
import { DIFFICULTIES, LEVELS } from "@/lib/engine/deal";
import { COLUMN_CARDS, type Layout, parseLayout } from "@/lib/engine/layout";
import { parseLayoutCode } from "@/lib/engine/layout-code";
import { startPosition } from "@/lib/engine/position";
import { RULE_SETS, type Rules } from "@/lib/engine/rules";
import STOCK from "@/lib/server/features/deals/first-stock.json";
import { type Aim, flawOf, LEVEL_AIMS, stackedNeighbours } from "@/lib/solver/aims";
import { buildDeal, buildLevelDeal } from "@/lib/solver/build-deal";
import { play } from "@/lib/solver/caddie";
import { crowdForm, formOf } from "@/lib/solver/crowd";
import { provedDeal } from "@/lib/solver/describe-deal";
import { findDeals } from "@/lib/solver/find-deals";
import { referenceWinRate } from "@/lib/solver/reference-players";
import { verdict } from "@/lib/solver/solve";
import { REFERENCE_PLAYERS } from "../support/reference-games";
import { STRANGERS, strangerWinRate } from "./deals/strangers";
import { atMost, machine, mean, numberedLayouts, rounded, target, timed } from "./solver/measure";

const WEEKDAYS = ["Mon", "Tue", "Wed, Sun", "Thu", "Fri", "Sat"];
const A_MONDAY = "2027-01-04";
/** The scanner nearly always wins a deal or nearly always loses it, so fewer would not tell one weekday from the next. */
const DAILIES_PER_BAND = 200;
const DAILY_LIMIT_MS = 1000;
const TIMED_BUILDS = 40;
const GAMES = { crowd: 6000, reference: 500, stranger: 20 };
const LEAST_MEANS = { beginner: 80, easy: 50, Mon: 66 };
const MAX_FALL = 35;
const FIVE = [...REFERENCE_PLAYERS, ...Object.keys(STRANGERS)];

const seed = () => [...randomBytes(8)];
const fresh = () => randomInt(2 ** 32);
const tenths = (value: number) => Number(value.toFixed(1));
const kingsIn = (layout: Layout) => layout.slice(0, COLUMN_CARDS).filter((card) => rankOf(card) === KING).length;

function rowOf(rules: Rules, layouts: Layout[], aim?: Aim): Record<string, number> {
  const forms = layouts.map((layout) => crowdForm(rules, layout, GAMES.crowd, fresh()));
  const rate = (of: (layout: Layout) => number) => tenths(100 * mean(layouts.map(of)));
  const five = [
    ...REFERENCE_PLAYERS.map((player) =>
      rate((layout) => referenceWinRate(rules, layout, player, GAMES.reference, fresh())),
    ),
    ...Object.values(STRANGERS).map((player) =>
      rate((layout) => strangerWinRate(rules, layout, player, GAMES.stranger)),
    ),
  ];
  return {
    crowd: tenths(100 * mean(forms.map(({ winRate }) => winRate))),
    ...Object.fromEntries(FIVE.map((name, index) => [name, five[index]])),
    "mean of five": tenths(mean(five)),
    foresight: tenths(100 * mean(forms.map(({ foresight }) => foresight))),
    choices: tenths(mean(forms.map(({ choices }) => choices))),
    stacked: tenths(mean(layouts.map(stackedNeighbours))),
    kings: tenths(mean(layouts.map(kingsIn))),
    ...(aim && { "off band": forms.filter(({ winRate }) => winRate < aim.least || winRate > aim.most).length }),
  };
}

function checkSteps(rows: Record<string, Record<string, number>>, steps: readonly string[]) {
  const falls = (player: string) => steps.slice(1).map((step, at) => rows[steps[at]][player] - rows[step][player]);
  const span = `from ${steps[0]} to ${steps.at(-1)}`;
  const least = Math.min(...["crowd", ...FIVE].flatMap(falls));
  target(`Every player wins less at each step ${span}, by at least ${tenths(least)} points`, least > 0);
  atMost(`The largest fall of the mean of five ${span}`, Math.max(...falls("mean of five")), " points", MAX_FALL);
}

function measureLadder(rules: Rules) {
  const rows: Record<string, Record<string, number>> = {};
  const sound = LEVELS.map((level) => {
    const shelf = Object.entries(STOCK[rules][level]).map(([code, best]) => ({ layout: parseLayoutCode(code)!, best }));
    rows[level] = rowOf(
      rules,
      shelf.map(({ layout }) => layout),
      LEVEL_AIMS[level],
    );
    return shelf.filter(
      ({ layout, best }) =>
        flawOf(rules, layout, LEVEL_AIMS[level]) === null &&
        provedDeal(rules, layout, null).best === best &&
        play(startPosition(rules, layout)).score <= 0,
    ).length;
  });
  const shuffles = findDeals(rules, 1_000_000_000n, DEALS_PER_LEVEL);
  rows.shuffled = rowOf(
    rules,
    shuffles.map(({ layout }) => parseLayout(layout)),
  );
  const dailyMs = WEEKDAYS.flatMap((weekday, day) => {
    const aim = BANDS[bandOf(addDays(A_MONDAY, day))];
    const built = Array.from({ length: DAILIES_PER_BAND }, () => timed(() => buildDeal(rules, aim, seed())));
    rows[weekday] = rowOf(
      rules,
      built.map(({ result }) => parseLayout(result.deal.layout)),
      aim,
    );
    return built.map(({ ms }) => ms);
  });

  console.table(rows);
  target(
    `Deals of each level that meet its aim, are proved, and are won by the caddie: ${sound.join(", ")} (at least ${DEALS_PER_LEVEL})`,
    Math.min(...sound) >= DEALS_PER_LEVEL,
  );
  checkSteps(rows, LEVELS);
  checkSteps(rows, WEEKDAYS);
  for (const [name, least] of Object.entries(LEAST_MEANS)) {
    const five = rows[name]["mean of five"];
    target(`The mean of five on ${name}: ${five}% (at least ${least}%)`, five >= least);
  }
  atMost(
    `A daily takes ${rounded(mean(dailyMs))} ms on average. The slowest`,
    Math.max(...dailyMs),
    " ms",
    DAILY_LIMIT_MS,
  );
}

/** The work takes turns, so that a machine whose speed wanders slows every part alike. */
function measureSpeeds(rules: Rules) {
  const shuffles = numberedLayouts(1, 300);
  const ms: Record<string, number[]> = {};
  function time<Result>(name: string, count: number, work: () => Result) {
    const run = timed(work);
    (ms[name] ??= []).push(run.ms / count);
    return run.result;
  }
  for (let turn = 0; turn < TIMED_BUILDS; turn++) {
    time("verdict", shuffles.length, () => shuffles.map((layout) => verdict(startPosition(rules, layout))));
    const built = LEVELS.map((level) => time(level, 1, () => parseLayout(buildLevelDeal(rules, level, seed()).layout)));
    const graded = [...built, ...shuffles.slice(turn * built.length, (turn + 1) * built.length)];
    time("grade", graded.length, () => graded.map((layout) => formOf(rules, layout)));
  }
  console.log(
    `        Milliseconds: ${Object.entries(ms)
      .map(([name, runs]) => `${name} ${rounded(mean(runs))}`)
      .join(", ")}`,
  );
  atMost("Grading a layout", mean(ms.grade) / mean(ms.verdict), " verdicts", 20);
  atMost(
    "Building a deal of Easy to Hard",
    mean(DIFFICULTIES.flatMap((level) => ms[level])) / mean(ms.verdict),
    " verdicts",
    250,
  );
}

console.log(
  `Percentages of games won. "Off band" counts deals that fresh games of the crowd put outside it. CPU time. ${machine}.`,
);
for (const rules of RULE_SETS) {
  console.log(`\n${rules}`);
  measureLadder(rules);
  measureSpeeds(rules);
}
