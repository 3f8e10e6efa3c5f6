import { enforce, type RateLimiter } from "../../plumbing/rate-limiter";

/** For one address, which may be a classroom of thirty. Each puzzle handed out leaves a row, so a day is bounded too. */
export const limitPuzzles = (limiter: RateLimiter, address: string): Promise<void> =>
  enforce(
    limiter,
    { key: `puzzles:${address}`, window: 60, max: 1200, what: "puzzles and answers" },
    { key: `puzzles-today:${address}`, window: 24 * 60 * 60, max: 50_000, what: "puzzles and answers today" },
  );
