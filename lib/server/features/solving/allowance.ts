import { enforce, type RateLimiter } from "../../plumbing/rate-limiter";

/** For one address, which may be a classroom of thirty. */
const SOLVES = { window: 60, max: 600, what: "deals to solve" };
/** A review is the work of about fifty solves. */
const REVIEWS = { window: 60, max: 120, what: "games to review" };

export const limitSolving = (limiter: RateLimiter, address: string): Promise<void> =>
  enforce(limiter, { key: `solve:${address}`, ...SOLVES });

export const limitReviewing = (limiter: RateLimiter, address: string): Promise<void> =>
  enforce(limiter, { key: `review:${address}`, ...REVIEWS });
