import type { PoolCheck, PoolSummary } from "../../../api/admin";
import type { Deal } from "../../../engine/deal";
import { dealLayout, parseDealNumber } from "../../../engine/deal-number";
import { RULE_SETS, type Rules } from "../../../engine/rules";
import { RULE_NAMES } from "../../../messages/cards";
import type { Db } from "../../plumbing/database/database";
import type { PoolDeal } from "../../plumbing/database/generated/client";
import type { Plumbing } from "../../plumbing/plumbing";
import { audit } from "../audit/audit";
import { toReseed } from "../deals/reseed";
import type { Player } from "../players/identify";
import type { Solving } from "../solving/solver";
import { requireAdmin } from "./role";

const DEALS_PER_CHECK = 100;

async function summarise(db: Db, rules: Rules): Promise<PoolSummary> {
  const where = { rules };
  // Read first: once a reseed is seen to be done, the figures read after it are those of its pool.
  const reseed = await db.reseed.findFirst({ where, orderBy: { createdAt: "desc" } });
  const pool = await db.pool.findUnique({ where });
  const groups = await db.poolDeal.groupBy({
    by: ["best", "difficulty"],
    where,
    _count: true,
    orderBy: { best: "asc" },
  });

  const difficulties = { easy: 0, medium: 0, hard: 0 };
  const byScore = new Map<number, number>();
  for (const { best, difficulty, _count } of groups) {
    difficulties[difficulty] += _count;
    byScore.set(best, (byScore.get(best) ?? 0) + _count);
  }
  return {
    rules,
    size: difficulties.easy + difficulties.medium + difficulties.hard,
    seededAt: pool?.seededAt.toISOString() ?? null,
    difficulties,
    bestScores: [...byScore].map(([score, count]) => ({ score, count })),
    reseed: reseed && toReseed(reseed),
  };
}

export async function describePools({ db }: Pick<Plumbing, "db">, admin: Player): Promise<PoolSummary[]> {
  await requireAdmin(db, admin);
  return Promise.all(RULE_SETS.map((rules) => summarise(db, rules)));
}

function difference(stored: PoolDeal, solved: Deal): string | null {
  if (stored.layout !== solved.layout) return "its cards are not those of its number";
  if (!solved.winnable) return "it cannot be won";
  if (stored.best !== solved.best) return `its best score is ${solved.best}, not ${stored.best}`;
  return stored.difficulty === solved.difficulty ? null : `it is ${solved.difficulty}, not ${stored.difficulty}`;
}

/** Deals and solves a stretch of a pool again. A stretch at a time keeps each request short. */
export async function checkPool(
  { db, solver }: Solving,
  admin: Player,
  { rules, from }: { rules: Rules; from: number },
): Promise<PoolCheck> {
  await requireAdmin(db, admin);
  if (from === 0) await audit(db, admin, "pool check started", { detail: RULE_NAMES[rules] });
  const deals = await db.poolDeal.findMany({
    where: { rules },
    orderBy: [{ difficulty: "asc" }, { slot: "asc" }],
    skip: from,
    take: DEALS_PER_CHECK,
  });

  const faults: PoolCheck["faults"] = [];
  for (const deal of deals) {
    const number = parseDealNumber(deal.number);
    const problem =
      number === null
        ? "that is not a deal number"
        : difference(deal, await solver.run("describeDeal", rules, dealLayout(number), deal.number));
    if (problem) faults.push({ number: deal.number, problem });
  }
  if (faults.length > 0) {
    const detail = `${RULE_NAMES[rules]}: ${faults.map(({ number }) => number).join(", ")}`;
    await audit(db, admin, "pool faults found", { detail });
  }
  return { checked: deals.length, faults, next: deals.length === DEALS_PER_CHECK ? from + deals.length : null };
}
