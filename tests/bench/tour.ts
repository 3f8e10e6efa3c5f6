// The Tour: how often each course is won, and how often real reviews give its reason there and on other deals of its
// level. The games are new, and two of the five players had no part in choosing the holes.
import { randomBytes, randomInt } from "node:crypto";
import { type Difficulty, DIFFICULTIES } from "@/lib/engine/deal";
import { formatLayout, type Layout, parseLayout } from "@/lib/engine/layout";
import { parseLayoutCode } from "@/lib/engine/layout-code";
import { randomFrom } from "@/lib/engine/random";
import { RULE_SETS, type Rules } from "@/lib/engine/rules";
import { COURSES } from "@/lib/engine/tour/courses";
import { holesOf } from "@/lib/engine/tour/holes";
import STOCK from "@/lib/server/features/deals/first-stock.json";
import { crowdForm, gradeOf } from "@/lib/solver/crowd";
import { referenceWinRate } from "@/lib/solver/reference-players";
import { SLIP } from "@/lib/solver/strokes/judgement";
import { reviewStrokes } from "@/lib/solver/strokes/review";
import { REFERENCE_PLAYERS, referenceGame } from "../support/reference-games";
import { STRANGERS, strangerGame, strangerWinRate } from "./deals/strangers";
import { machine, mean, rounded, target } from "./solver/measure";

const GAMES = { crowd: 6000, reference: 500, stranger: 100, reviewedEach: 2 };
const OTHER_DEALS = 50;
/** The aim is "about twice". */
const LEAST_RATIO = 1.8;

const fresh = () => randomInt(2 ** 32);

/** One game by each of the five players, and the reasons that its review gives. */
function reviews(rules: Rules, layout: Layout) {
  const games = [
    ...REFERENCE_PLAYERS.map((player) => referenceGame(player, rules, layout, randomFrom([...randomBytes(8)]))),
    ...Object.values(STRANGERS).map((player) => strangerGame(rules, layout, player)),
  ];
  return games.map(({ moves }, player) => ({
    isStranger: player >= REFERENCE_PLAYERS.length,
    reasons: reviewStrokes({ rules, layout: formatLayout(layout), moves }).decisions.flatMap(({ lost, reason }) =>
      lost >= SLIP ? reason!.code : [],
    ),
  }));
}

const rateOf = (theme: string, games: ReturnType<typeof reviews>) =>
  mean(games.map(({ reasons }) => reasons.filter((code) => code === theme).length));

function winRates(rules: Rules, layouts: Layout[]) {
  const rate = (of: (layout: Layout) => number) => Math.round(100 * mean(layouts.map(of)));
  return Object.fromEntries([
    ["crowd", rate((layout) => crowdForm(rules, layout, GAMES.crowd, fresh()).winRate)],
    ...REFERENCE_PLAYERS.map((player) => [
      player,
      rate((layout) => referenceWinRate(rules, layout, player, GAMES.reference, fresh())),
    ]),
    ...Object.entries(STRANGERS).map(([name, player]) => [
      name,
      rate((layout) => strangerWinRate(rules, layout, player, GAMES.stranger)),
    ]),
  ]);
}

const layoutsOf = (rules: Rules, course) => holesOf(rules, course).map(({ layout }) => parseLayout(layout));

console.log(machine);
for (const rules of RULE_SETS) {
  const rows = COURSES.map((course) => [course.id, winRates(rules, layoutsOf(rules, course))] as const);
  console.log(`\nGames won under ${rules} rules, in percent`);
  console.table(Object.fromEntries(rows));
  target(
    "the crowd wins less on each course than on the one before",
    rows.every(([, { crowd }], at) => at === 0 || crowd < rows[at - 1][1].crowd),
  );
}

const otherDeals = (rules: Rules, level: Difficulty) =>
  Object.keys(STOCK[rules][level])
    .slice(0, OTHER_DEALS)
    .map((code) => parseLayoutCode(code)!);
const usual = Object.fromEntries(
  DIFFICULTIES.map((level) => [
    level,
    RULE_SETS.flatMap((rules) => otherDeals(rules, level).flatMap((layout) => reviews(rules, layout))),
  ]),
);

// The first course only teaches the game.
const rows = COURSES.slice(1).map((course) => {
  const level = gradeOf(mean(holesOf("strict", course).map(({ chance }) => chance)));
  const games = RULE_SETS.flatMap((rules) =>
    layoutsOf(rules, course).flatMap((layout) =>
      Array.from({ length: GAMES.reviewedEach }, () => reviews(rules, layout)).flat(),
    ),
  );
  const [here, elsewhere] = [games, usual[level]].map((some) => rateOf(course.theme, some));
  const byStrangers = [games, usual[level]].map((some) =>
    rateOf(
      course.theme,
      some.filter(({ isStranger }) => isStranger),
    ),
  );
  const figures = { here, elsewhere, ratio: here / elsewhere, "for strangers": byStrangers[0] / byStrangers[1] };
  return {
    ...course,
    level,
    ...Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, rounded(value)])),
  };
});
console.log("\nTimes in a game that the review gives the course's reason, over the three rule sets");
console.table(rows);
for (const { id, ratio } of rows)
  target(`${id}: ${ratio} times as often (at least ${LEAST_RATIO})`, ratio >= LEAST_RATIO);
