import { type Deal, isBeginnerDeal } from "../engine/deal";
import { formatLayout, type Layout } from "../engine/layout";
import { lineOutcome } from "../engine/outcome";
import { startPosition } from "../engine/position";
import { replayLog } from "../engine/replay";
import type { Rules } from "../engine/rules";
import { formOf, gradeOf } from "./crowd";
import { type Solution, solve } from "./solve";

function dealOf(rules: Rules, layout: Layout, number: string | null, { winnable, best }: Solution): Deal {
  const difficulty = winnable ? gradeOf(formOf(rules, layout).winRate) : null;
  const deal = { rules, layout: formatLayout(layout), number, winnable, best, difficulty };
  return isBeginnerDeal(rules, layout) ? { ...deal, beginner: true } : deal;
}

/** Solves and grades a layout. */
export const describeDeal = (rules: Rules, layout: Layout, number: string | null): Deal =>
  dealOf(rules, layout, number, solve(startPosition(rules, layout)));

/** The same for a deal that is to be offered as winnable. Throws unless the engine wins by the solver's route. */
export function provedDeal(rules: Rules, layout: Layout, number: string | null): Deal {
  const solution = solve(startPosition(rules, layout));
  const { status, score } = lineOutcome(replayLog(rules, layout, solution.route));
  if (status !== "won" || score !== solution.best) {
    const name = number ?? formatLayout(layout);
    throw new Error(`The route for deal ${name} under ${rules} rules does not win with a score of ${solution.best}.`);
  }
  return dealOf(rules, layout, number, solution);
}
