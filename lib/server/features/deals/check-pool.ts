import type { PoolCheck } from "../../../api/admin";
import type { Deal } from "../../../engine/deal";
import { dealLayout, parseDealNumber } from "../../../engine/deal-number";
import { LayoutError, parseLayout } from "../../../engine/layout";
import type { Rules } from "../../../engine/rules";
import { ruleName } from "../../../messages/cards";
import { BEGINNER_WIN_RATE } from "../../../solver/build-deal";
import type { BeginnerDeal, PoolDeal } from "../../plumbing/database/generated/client";
import { type Actor, audit } from "../audit/audit";
import { randomSeed, type Solver, type Solving } from "../solving/solver";

const DEALS_PER_CHECK = 100;

function difference(stored: PoolDeal | BeginnerDeal, solved: Deal): string | null {
  if (!solved.winnable) return "it cannot be won";
  if (stored.best !== solved.best) return `its best score is ${solved.best}, not ${stored.best}`;
  return stored.difficulty === solved.difficulty ? null : `it is ${solved.difficulty}, not ${stored.difficulty}`;
}

async function numberedProblem(solver: Solver, deal: PoolDeal): Promise<string | null> {
  const number = parseDealNumber(deal.number);
  if (number === null) return "that is not a deal number";
  const solved = await solver.run("describeDeal", deal.rules, dealLayout(number), deal.number);
  return deal.layout === solved.layout ? difference(deal, solved) : "its cards are not those of its number";
}

async function beginnerProblem(solver: Solver, deal: BeginnerDeal): Promise<string | null> {
  let layout;
  try {
    layout = parseLayout(deal.layout);
  } catch (error) {
    if (error instanceof LayoutError) return "its cards are not one whole deck";
    throw error;
  }
  const solved = await solver.run("describeDeal", deal.rules, layout, null);
  const winRate = await solver.run("carelessWinRate", deal.rules, layout, randomSeed());
  if (winRate < BEGINNER_WIN_RATE) return `the careless player wins it only ${Math.floor(winRate * 100)}% of the time`;
  return solved.beginner ? difference(deal, solved) : "it does not bear a beginner deal's mark";
}

export interface Stretch {
  rules: Rules;
  from: number;
  beginner?: boolean;
}

/** Deals and solves a stretch of a pool, or of its beginner deals, again. A stretch at a time keeps each request short. */
export async function checkStretch({ db, solver }: Solving, actor: Actor, stretch: Stretch): Promise<PoolCheck> {
  const { rules, from, beginner } = stretch;
  const name = beginner ? `${ruleName(rules)}, beginner deals` : ruleName(rules);
  if (from === 0) await audit(db, actor, "pool check started", { detail: name });
  const page = { skip: from, take: DEALS_PER_CHECK };
  const deals = beginner
    ? await db.beginnerDeal.findMany({ where: { rules, reseedId: null }, orderBy: { layout: "asc" }, ...page })
    : await db.poolDeal.findMany({ where: { rules }, orderBy: [{ difficulty: "asc" }, { slot: "asc" }], ...page });

  const faults: PoolCheck["faults"] = [];
  for (const deal of deals) {
    const isNumbered = "number" in deal;
    const problem = await (isNumbered ? numberedProblem(solver, deal) : beginnerProblem(solver, deal));
    if (problem) faults.push({ number: isNumbered ? deal.number : deal.layout, problem });
  }
  if (faults.length > 0) {
    await audit(db, actor, "pool faults found", {
      detail: `${name}: ${faults.map(({ number }) => number).join(", ")}`,
    });
  }
  return { checked: deals.length, faults, next: deals.length === DEALS_PER_CHECK ? from + deals.length : null };
}
