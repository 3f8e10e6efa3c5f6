import { ApiError } from "../../api/errors";
import type { Db } from "./database/database";

export interface Allowance {
  /** In seconds. */
  window: number;
  max: number;
}

/** Counts in Postgres, so that every server sees the same numbers. */
export interface RateLimiter {
  /** Counts one use. Gives the seconds to wait if it is over the allowance, or else null. */
  consume(key: string, allowance: Allowance): Promise<number | null>;
  /** Takes back a use that turned out not to count. */
  refund(key: string): Promise<void>;
}

export const NO_LIMITS: RateLimiter = { consume: async () => null, refund: async () => {} };

export function createRateLimiter(db: Db): RateLimiter {
  return {
    async consume(key, { window, max }) {
      const [{ count, wait }] = await db.$queryRaw<{ count: number; wait: number }[]>`
        INSERT INTO rate_limits AS held (key, count, "resetAt") VALUES (${key}, 1, now() + make_interval(secs => ${window}))
        ON CONFLICT (key) DO UPDATE SET
          count = CASE WHEN held."resetAt" <= now() THEN 1 ELSE held.count + 1 END,
          "resetAt" = CASE WHEN held."resetAt" <= now() THEN excluded."resetAt" ELSE held."resetAt" END
        RETURNING count, ceil(extract(epoch FROM "resetAt" - now()))::int AS wait`;
      return count > max ? Math.max(1, wait) : null;
    },
    async refund(key) {
      await db.rateLimit.updateMany({ where: { key, count: { gt: 0 } }, data: { count: { decrement: 1 } } });
    },
  };
}

/** Counts one use, and answers 429 if it is over the allowance. `what` is plural, as in "Too many tries". */
export async function enforce(limiter: RateLimiter, key: string, allowance: Allowance, what: string): Promise<void> {
  const retryAfter = await limiter.consume(key, allowance);
  if (retryAfter !== null)
    throw new ApiError("rate_limited", `Too many ${what}. Try again in ${retryAfter} seconds.`, { retryAfter });
}
