import type { Pool } from "pg";
import { ApiError } from "../../api/errors";

export interface Allowance {
  /** In seconds. */
  window: number;
  max: number;
  /** Plural, as in "Too many tries". */
  what: string;
}

/** A draw on the allowance that `key` names. */
export interface Use extends Allowance {
  key: string;
  amount?: number;
}

interface Excess {
  what: string;
  /** In seconds. */
  retryAfter: number;
}

/** Counts in Postgres, so that every server sees the same numbers. */
export interface RateLimiter {
  /** Counts all of the uses or, if one is over its allowance, none: a refused caller uses up nothing that others share. */
  consume(...uses: Use[]): Promise<Excess | null>;
  /** Takes back uses that turned out not to count. */
  refund(...uses: Use[]): Promise<void>;
}

export const NO_LIMITS: RateLimiter = { consume: async () => null, refund: async () => {} };

// Rows are taken in the order of their keys, so that two callers cannot deadlock.
const COUNT = `
  INSERT INTO rate_limits AS held (key, count, "resetAt")
  SELECT key, amount, now() + make_interval(secs => seconds)
    FROM unnest($1::text[], $2::int[], $3::int[]) AS use(key, amount, seconds) ORDER BY key
  ON CONFLICT (key) DO UPDATE SET
    count = greatest(0, excluded.count + CASE WHEN held."resetAt" <= now() THEN 0 ELSE greatest(0, held.count) END),
    "resetAt" = CASE WHEN held."resetAt" <= now() THEN excluded."resetAt" ELSE held."resetAt" END
  RETURNING key, count, ceil(extract(epoch FROM "resetAt" - now()))::int AS wait`;

export function createRateLimiter(sql: Pool): RateLimiter {
  async function count(uses: Use[], sign: 1 | -1): Promise<{ key: string; count: number; wait: number }[]> {
    if (uses.length === 0) return [];
    const columns = [
      uses.map(({ key }) => key),
      uses.map(({ amount = 1 }) => sign * amount),
      uses.map(({ window }) => window),
    ];
    return (await sql.query(COUNT, columns)).rows;
  }

  return {
    async consume(...uses) {
      const refusals = (await count(uses, 1)).flatMap(({ key, count, wait }) => {
        const { max, what } = uses.find((use) => use.key === key)!;
        return count > max ? { what, retryAfter: Math.max(1, wait) } : [];
      });
      if (refusals.length === 0) return null;
      await count(uses, -1);
      return refusals.sort((a, b) => b.retryAfter - a.retryAfter)[0];
    },
    refund: async (...uses) => void (await count(uses, -1)),
  };
}

/** Counts the uses, and answers 429 if one is over its allowance. */
export async function enforce(limiter: RateLimiter, ...uses: Use[]): Promise<void> {
  const refusal = await limiter.consume(...uses);
  if (!refusal) return;
  const { what, retryAfter } = refusal;
  throw new ApiError("rate_limited", `Too many ${what}. Try again in ${retryAfter} seconds.`, { retryAfter });
}
