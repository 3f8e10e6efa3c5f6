import { describeDeal } from "../../solver/describe-deal";
import { findDeals } from "../../solver/find-deals";
import { solve } from "../../solver/solve";

const tasks = { describeDeal, findDeals, solve };
export type Tasks = typeof tasks;

export default function runTask({ name, args }: { name: keyof Tasks; args: never[] }): unknown {
  return (tasks[name] as (...args: never[]) => unknown)(...args);
}
