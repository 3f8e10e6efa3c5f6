import { ApiError } from "../../../api/errors";
import { DEALS_PER_LEVEL } from "../../../api/limits";
import type { Deal, Level } from "../../../engine/deal";
import { dealLayout } from "../../../engine/deal-number";
import { formatLayout, type Layout } from "../../../engine/layout";
import { RULE_SETS, type Rules } from "../../../engine/rules";
import type { PoolDeal } from "../../plumbing/database/generated/client";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Solving } from "../solving/solver";
import { buildOne } from "./built-deals";

type Picking = Pick<Plumbing, "sql">;
type Shuffle = Omit<PoolDeal, "rules" | "slot">;

/** Whose games to pass over, and which other layouts. */
interface Seen {
  playerId: string | null;
  layouts: string[];
}

const RANDOM_SLOT = `(SELECT floor($2::float8 * (slot + 1))::int FROM pool_deals WHERE rules = $1::"Rules" ORDER BY slot DESC LIMIT 1)`;
const SHUFFLES = `SELECT number, layout, best, difficulty FROM pool_deals WHERE rules = $1::"Rules"`;
const PLAYED = `SELECT layout FROM games WHERE "userId" = $3 AND rules = $1::"Rules" AND begun`;

/** Two index look-ups in one statement, so a reseed can never come between counting and picking. */
export const PICK_DEAL_SQL = `${SHUFFLES} AND slot = ${RANDOM_SLOT}`;

/** The first unseen deal from a random slot on, going round at the end. The player's games are read once. */
const PICK_UNSEEN_SQL = `
  WITH seen AS (${PLAYED} UNION ALL SELECT unnest($4::text[]))
  (${SHUFFLES} AND slot >= ${RANDOM_SLOT} AND layout NOT IN (TABLE seen) ORDER BY slot LIMIT 1)
  UNION ALL (${SHUFFLES} AND layout NOT IN (TABLE seen) ORDER BY slot LIMIT 1)
  LIMIT 1`;

const PICK_BUILT_SQL = `
  SELECT layout, best, count(*) OVER ()::int AS held FROM built_deals
  WHERE rules = $1::"Rules" AND level = $2::"Level" AND "reseedId" IS NULL
  ORDER BY layout = ANY ($4::text[]), layout IN (${PLAYED}), random() LIMIT 1`;

async function pickAny({ sql }: Picking, rules: Rules): Promise<Shuffle> {
  const [row] = (await sql.query<Shuffle>(PICK_DEAL_SQL, [rules, Math.random()])).rows;
  if (!row) throw new ApiError("unavailable", "The pool of deals is still being filled.", { retryAfter: 1 });
  return row;
}

async function pickShuffled(picking: Picking, rules: Rules, { playerId, layouts }: Seen): Promise<Shuffle> {
  if (playerId === null && layouts.length === 0) return pickAny(picking, rules);
  const [row] = (await picking.sql.query<Shuffle>(PICK_UNSEEN_SQL, [rules, Math.random(), playerId, layouts])).rows;
  // With every deal played, one from long ago is still better than one that is in play.
  return row ?? pickShuffled(picking, rules, { playerId: null, layouts: playerId === null ? [] : layouts });
}

async function pickBuilt(
  { db, sql, solver }: Picking & Solving,
  rules: Rules,
  level: Level,
  seen: Seen,
): Promise<Pick<Deal, "layout" | "best">> {
  const values = [rules, level, seen.playerId, seen.layouts];
  const [row] = (await sql.query<{ layout: string; best: number; held: number }>(PICK_BUILT_SQL, values)).rows;
  if (row && row.held >= DEALS_PER_LEVEL) return row;
  const data = await buildOne(solver, rules, level);
  await db.builtDeal.createMany({ data, skipDuplicates: true });
  return data;
}

/**
 * A built deal of a level, or else a winnable shuffle. While any remain, it is one that the player has not played and
 * that is not excepted.
 */
export async function pickDeal(
  services: Picking & Solving,
  playerId: string | null,
  { rules, difficulty: level, except = [] }: { rules: Rules; difficulty?: Level; except?: Layout[] },
): Promise<Deal> {
  const seen = { playerId, layouts: except.map(formatLayout) };
  if (!level) {
    const shuffle = await pickShuffled(services, rules, seen);
    // Just after an upgrade, it may still be waiting for its grade.
    return shuffle.difficulty
      ? { rules, ...shuffle, winnable: true }
      : numberedDeal(services, rules, BigInt(shuffle.number));
  }
  const { layout, best } = await pickBuilt(services, rules, level, seen);
  const deal = { rules, layout, number: null, winnable: true, best };
  return level === "beginner" ? { ...deal, difficulty: "easy", beginner: true } : { ...deal, difficulty: level };
}

export function numberedDeal({ solver }: Pick<Solving, "solver">, rules: Rules, number: bigint): Promise<Deal> {
  return solver.run("describeDeal", rules, dealLayout(number), number.toString());
}

/** Throws unless every rule set has deals to serve. */
export async function requireDeals(picking: Picking): Promise<void> {
  await Promise.all(RULE_SETS.map((rules) => pickAny(picking, rules)));
}
