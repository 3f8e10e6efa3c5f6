import { randomInt } from "node:crypto";
import { ApiError } from "../../../api/errors";
import { BEGINNER_POOL_SIZE } from "../../../api/limits";
import { type Deal, DIFFICULTIES, type Difficulty, type Level } from "../../../engine/deal";
import { dealLayout } from "../../../engine/deal-number";
import { formatLayout, type Layout } from "../../../engine/layout";
import { RULE_SETS, type Rules } from "../../../engine/rules";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Solving } from "../solving/solver";
import { addBeginner, countBeginners } from "./beginner-deals";

type Picking = Pick<Plumbing, "sql">;
type Row = Pick<Deal, "number" | "layout" | "best" | "difficulty">;

/** Whose games to pass over, and which other layouts. */
interface Seen {
  playerId: string | null;
  layouts: string[];
}

const RANDOM_SLOT = `(
  SELECT floor($3::float8 * (slot + 1))::int FROM pool_deals
  WHERE rules = $1::"Rules" AND difficulty = $2::"Difficulty" ORDER BY slot DESC LIMIT 1)`;
const OF_DIFFICULTY = `
  SELECT number, layout, best, difficulty FROM pool_deals WHERE rules = $1::"Rules" AND difficulty = $2::"Difficulty"`;

/** Two index look-ups in one statement, so a reseed can never come between counting and picking. */
export const PICK_DEAL_SQL = `${OF_DIFFICULTY} AND slot = ${RANDOM_SLOT}`;

/** The first unseen deal from a random slot on, going round at the end. The player's games are read once. */
const PICK_UNSEEN_SQL = `
  WITH seen AS (
    SELECT layout FROM games WHERE "userId" = $4 AND rules = $1::"Rules" AND begun UNION ALL SELECT unnest($5::text[])
  )
  (${OF_DIFFICULTY} AND slot >= ${RANDOM_SLOT} AND layout NOT IN (TABLE seen) ORDER BY slot LIMIT 1)
  UNION ALL (${OF_DIFFICULTY} AND layout NOT IN (TABLE seen) ORDER BY slot LIMIT 1)
  LIMIT 1`;

const PICK_BEGINNER_SQL = `
  SELECT NULL AS number, layout, best, difficulty FROM beginner_deals WHERE rules = $1::"Rules" AND "reseedId" IS NULL
  ORDER BY layout = ANY ($3::text[]),
    layout IN (SELECT layout FROM games WHERE "userId" = $2 AND rules = $1::"Rules" AND begun), random()
  LIMIT 1`;

/** All the difficulties, starting with one at random. */
function inTurn(): Difficulty[] {
  const first = randomInt(DIFFICULTIES.length);
  return [...DIFFICULTIES.slice(first), ...DIFFICULTIES.slice(0, first)];
}

async function pickAny({ sql }: Picking, rules: Rules, difficulty: Difficulty): Promise<Row> {
  const [row] = (await sql.query<Row>(PICK_DEAL_SQL, [rules, difficulty, Math.random()])).rows;
  if (!row) throw new ApiError("unavailable", "The pool of deals is still being filled.", { retryAfter: 1 });
  return row;
}

async function pickShuffled(picking: Picking, rules: Rules, difficulties: Difficulty[], seen: Seen): Promise<Row> {
  const { playerId, layouts } = seen;
  if (playerId === null && layouts.length === 0) return pickAny(picking, rules, difficulties[0]);
  for (const difficulty of difficulties) {
    const values = [rules, difficulty, Math.random(), playerId, layouts];
    const [row] = (await picking.sql.query<Row>(PICK_UNSEEN_SQL, values)).rows;
    if (row) return row;
  }
  // With every deal played, one from long ago is still better than one that is in play.
  return pickShuffled(picking, rules, difficulties, { playerId: null, layouts: playerId === null ? [] : layouts });
}

async function pickBeginner(services: Picking & Solving, rules: Rules, seen: Seen): Promise<Row> {
  if ((await countBeginners(services.db, rules)) < BEGINNER_POOL_SIZE) {
    return { ...(await addBeginner(services, rules)), number: null };
  }
  return (await services.sql.query<Row>(PICK_BEGINNER_SQL, [rules, seen.playerId, seen.layouts])).rows[0];
}

/** A winnable deal. While any remain, it is one that the player has not played and that is not excepted. */
export async function pickDeal(
  services: Picking & Solving,
  playerId: string | null,
  { rules, difficulty: level, except = [] }: { rules: Rules; difficulty?: Level; except?: Layout[] },
): Promise<Deal> {
  const seen = { playerId, layouts: except.map(formatLayout) };
  if (level === "beginner") {
    return { rules, ...(await pickBeginner(services, rules, seen)), winnable: true, beginner: true };
  }
  return { rules, ...(await pickShuffled(services, rules, level ? [level] : inTurn(), seen)), winnable: true };
}

export function numberedDeal({ solver }: Pick<Solving, "solver">, rules: Rules, number: bigint): Promise<Deal> {
  return solver.run("describeDeal", rules, dealLayout(number), number.toString());
}

/** Throws unless every rule set has deals to serve. */
export async function requireDeals(picking: Picking): Promise<void> {
  await Promise.all(RULE_SETS.map((rules) => pickAny(picking, rules, inTurn()[0])));
}
