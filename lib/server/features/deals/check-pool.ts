import type { PoolCheck } from "../../../api/admin";
import type { Deal, Level } from "../../../engine/deal";
import { dealLayout, parseDealNumber } from "../../../engine/deal-number";
import { LayoutError, parseLayout } from "../../../engine/layout";
import type { Rules } from "../../../engine/rules";
import { ruleName } from "../../../messages/cards";
import { LEVEL_AIMS } from "../../../solver/aims";
import type { BuiltDeal, PoolDeal } from "../../plumbing/database/generated/client";
import { type Actor, audit } from "../audit/audit";
import type { Solver, Solving } from "../solving/solver";

const DEALS_PER_CHECK = 100;

function difference(stored: PoolDeal | BuiltDeal, solved: Deal): string | null {
  if (!solved.winnable) return "it cannot be won";
  if (stored.best !== solved.best) return `its best score is ${solved.best}, not ${stored.best}`;
  const [was, is] =
    "level" in stored
      ? [stored.level, solved.beginner ? "beginner" : solved.difficulty]
      : [stored.difficulty, solved.difficulty];
  return was === null || was === is ? null : `it is ${is}, not ${was}`;
}

async function numberedProblem(solver: Solver, deal: PoolDeal): Promise<string | null> {
  const number = parseDealNumber(deal.number);
  if (number === null) return "that is not a deal number";
  const solved = await solver.run("describeDeal", deal.rules, dealLayout(number), deal.number);
  return deal.layout === solved.layout ? difference(deal, solved) : "its cards are not those of its number";
}

async function builtProblem(solver: Solver, deal: BuiltDeal): Promise<string | null> {
  let layout;
  try {
    layout = parseLayout(deal.layout);
  } catch (error) {
    if (error instanceof LayoutError) return "its cards are not one whole deck";
    throw error;
  }
  const flaw = await solver.run("flawOf", deal.rules, layout, LEVEL_AIMS[deal.level]);
  return flaw ?? difference(deal, await solver.run("describeDeal", deal.rules, layout, null));
}

export interface Stretch {
  rules: Rules;
  from: number;
  /** Left out for the shuffles. */
  level?: Level;
}

/** Deals and solves a stretch of a pool's shuffles, or of a level, again. A stretch at a time keeps each request short. */
export async function checkStretch({ db, solver }: Solving, actor: Actor, stretch: Stretch): Promise<PoolCheck> {
  const { rules, from, level } = stretch;
  const name = level ? `${ruleName(rules)}, ${level} deals` : ruleName(rules);
  if (from === 0) await audit(db, actor, "pool check started", { detail: name });
  const page = { skip: from, take: DEALS_PER_CHECK };
  const deals = level
    ? await db.builtDeal.findMany({ where: { rules, level, reseedId: null }, orderBy: { layout: "asc" }, ...page })
    : await db.poolDeal.findMany({ where: { rules }, orderBy: { slot: "asc" }, ...page });

  const faults: PoolCheck["faults"] = [];
  for (const deal of deals) {
    const isNumbered = "number" in deal;
    const problem = await (isNumbered ? numberedProblem(solver, deal) : builtProblem(solver, deal));
    if (problem) faults.push({ number: isNumbered ? deal.number : deal.layout, problem });
  }
  if (faults.length > 0) {
    await audit(db, actor, "pool faults found", {
      detail: `${name}: ${faults.map(({ number }) => number).join(", ")}`,
    });
  }
  return { checked: deals.length, faults, next: deals.length === DEALS_PER_CHECK ? from + deals.length : null };
}
