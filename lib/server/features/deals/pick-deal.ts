import { randomInt } from "node:crypto";
import { ApiError } from "../../../api/errors";
import { type Deal, DIFFICULTIES, type Difficulty } from "../../../engine/deal";
import { dealLayout } from "../../../engine/deal-number";
import { RULE_SETS, type Rules } from "../../../engine/rules";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Solving } from "../solving/solver";

/** Two index look-ups in one statement, so a reseed can never come between counting and picking. */
export const PICK_DEAL_SQL = `
  SELECT number, layout, best FROM pool_deals
  WHERE rules = $1::"Rules" AND difficulty = $2::"Difficulty" AND slot = (
    SELECT floor($3::float8 * (slot + 1))::int FROM pool_deals
    WHERE rules = $1::"Rules" AND difficulty = $2::"Difficulty" ORDER BY slot DESC LIMIT 1
  )`;

export async function pickDeal(
  { sql }: Pick<Plumbing, "sql">,
  rules: Rules,
  difficulty: Difficulty = DIFFICULTIES[randomInt(DIFFICULTIES.length)],
): Promise<Deal> {
  type Row = Pick<Deal, "number" | "layout" | "best">;
  const [row] = (await sql.query<Row>(PICK_DEAL_SQL, [rules, difficulty, Math.random()])).rows;
  if (!row) throw new ApiError("unavailable", "The pool of deals is still being filled.", { retryAfter: 1 });
  return { rules, ...row, winnable: true, difficulty };
}

export function numberedDeal({ solver }: Pick<Solving, "solver">, rules: Rules, number: bigint): Promise<Deal> {
  return solver.run("describeDeal", rules, dealLayout(number), number.toString());
}

/** Throws unless every rule set has deals to serve. */
export async function requireDeals(services: Pick<Plumbing, "sql">): Promise<void> {
  await Promise.all(RULE_SETS.map((rules) => pickDeal(services, rules)));
}
