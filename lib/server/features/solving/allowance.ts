import { enforce, type RateLimiter } from "../../plumbing/rate-limiter";

/** For one address, which may be a classroom of thirty. */
const SOLVES = { window: 60, max: 600, what: "deals to solve" };

export const limitSolving = (limiter: RateLimiter, address: string): Promise<void> =>
  enforce(limiter, { key: `solve:${address}`, ...SOLVES });
