import type { Deal } from "../../../engine/deal";
import type { Layout } from "../../../engine/layout";
import type { Rules } from "../../../engine/rules";
import { flawOf } from "../../../solver/aims";
import { buildDeal, buildLevelDeal } from "../../../solver/build-deal";
import { describeDeal } from "../../../solver/describe-deal";
import { findDeals } from "../../../solver/find-deals";
import { solve } from "../../../solver/solve";
import { studyGame } from "../../../solver/strokes/assess";
import { judgeAnswer, minePuzzles, themesOf } from "../../../solver/strokes/puzzles";
import { reviewStrokes } from "../../../solver/strokes/review";
import { botMove, shuffleWinnable } from "./match-tasks";
import { referenceRates } from "./reference-rates";

const describeDeals = (deals: { rules: Rules; layout: Layout }[]): Deal[] =>
  deals.map(({ rules, layout }) => describeDeal(rules, layout, null));

const tasks = {
  botMove,
  shuffleWinnable,
  buildDeal,
  buildLevelDeal,
  describeDeal,
  describeDeals,
  findDeals,
  flawOf,
  judgeAnswer,
  minePuzzles,
  referenceRates,
  reviewStrokes,
  solve,
  studyGame,
  themesOf,
};
export type Tasks = typeof tasks;

export default function runTask({ name, args }: { name: keyof Tasks; args: never[] }): unknown {
  return (tasks[name] as (...args: never[]) => unknown)(...args);
}
