import type { Deal } from "../../../engine/deal";
import type { Layout } from "../../../engine/layout";
import type { Rules } from "../../../engine/rules";
import { describeDeal } from "../../../solver/describe-deal";
import { findFairDeal } from "../../../solver/fair-deal";
import { findDeals } from "../../../solver/find-deals";
import { solve } from "../../../solver/solve";

const describeDeals = (deals: { rules: Rules; layout: Layout }[]): Deal[] =>
  deals.map(({ rules, layout }) => describeDeal(rules, layout, null));

const tasks = { describeDeal, describeDeals, findDeals, findFairDeal, solve };
export type Tasks = typeof tasks;

export default function runTask({ name, args }: { name: keyof Tasks; args: never[] }): unknown {
  return (tasks[name] as (...args: never[]) => unknown)(...args);
}
