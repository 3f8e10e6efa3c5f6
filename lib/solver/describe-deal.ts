import type { Deal } from "../engine/deal";
import { formatLayout, type Layout } from "../engine/layout";
import { startPosition } from "../engine/position";
import type { Rules } from "../engine/rules";
import { gradeDeal } from "./difficulty";
import { solve } from "./solve";

/** Solves and grades a layout. */
export function describeDeal(rules: Rules, layout: Layout, number: string | null): Deal {
  const { winnable, best } = solve(startPosition(rules, layout));
  const difficulty = winnable ? gradeDeal(rules, layout) : null;
  return { rules, layout: formatLayout(layout), number, winnable, best, difficulty };
}
