import type { PoolCheck, PoolSummary } from "../../../api/admin";
import { RULE_SETS, type Rules } from "../../../engine/rules";
import type { Db } from "../../plumbing/database/database";
import type { Plumbing } from "../../plumbing/plumbing";
import { countBuilt } from "../deals/built-deals";
import { checkStretch, type Stretch } from "../deals/check-pool";
import { toReseed } from "../deals/reseed";
import type { Player } from "../players/identify";
import type { Solving } from "../solving/solver";
import { requireAdmin } from "./role";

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
  const levels = await countBuilt(db, rules);

  const difficulties = { easy: 0, medium: 0, hard: 0 };
  const byScore = new Map<number, number>();
  for (const { best, difficulty, _count } of groups) {
    if (difficulty) difficulties[difficulty] += _count;
    byScore.set(best, (byScore.get(best) ?? 0) + _count);
  }
  return {
    rules,
    size: groups.reduce((size, { _count }) => size + _count, 0),
    seededAt: pool?.seededAt.toISOString() ?? null,
    difficulties,
    levels,
    beginnerDeals: levels.beginner,
    bestScores: [...byScore].map(([score, count]) => ({ score, count })),
    reseed: reseed && toReseed(reseed),
  };
}

export async function describePools({ db }: Pick<Plumbing, "db">, admin: Player): Promise<PoolSummary[]> {
  await requireAdmin(db, admin);
  return Promise.all(RULE_SETS.map((rules) => summarise(db, rules)));
}

export async function checkPool(
  solving: Solving,
  admin: Player,
  { beginner, ...stretch }: Stretch & { beginner?: boolean },
): Promise<PoolCheck> {
  await requireAdmin(solving.db, admin);
  return checkStretch(solving, admin, { ...stretch, level: stretch.level ?? (beginner ? "beginner" : undefined) });
}
