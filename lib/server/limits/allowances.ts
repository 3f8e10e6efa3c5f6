import { enforce, type RateLimiter } from "./rate-limiter";

// Each is for one address, which may be a classroom of thirty.
const SOLVES = { window: 60, max: 600 };
/** A player back from weeks offline sends every game at once. */
const NEW_GAMES = { window: 60, max: 1000 };

export const limitSolving = (limiter: RateLimiter, address: string): Promise<void> =>
  enforce(limiter, `solve:${address}`, SOLVES, "deals to solve");

export const limitNewGames = (limiter: RateLimiter, address: string): Promise<void> =>
  enforce(limiter, `game:${address}`, NEW_GAMES, "new games");
