// Requests as large as the limits allow.
import { randomUUID } from "node:crypto";
import type { Call } from "./traffic";
import { cookieOf, deal, type World } from "./world";

let seed = 1;
/** Legal moves in no pattern, so that they compress no better than real play. */
const idleMoves = (pairs: number) =>
  Array.from({ length: pairs }, () => ["du", "hh", "ru"][(seed = (seed * 48_271) % 2_147_483_647) % 3]).join("");

/** They part only at their ends, which makes them slowest to compare. There is room for 900 more moves in each. */
const shared = idleMoves(9500);
export const LONG_LINES = Array.from({ length: 31 }, (_, index) => `${shared}${"h".repeat(index)}du`);

/** Saves to one game at the limits, each with every line and one more move, as a browser would send them. */
export function largeSaves(cookie: string) {
  const [path, lines] = [`/api/games/${randomUUID()}`, [...LONG_LINES]];
  let saves = 0;
  return (): Call => {
    lines[saves++ % lines.length] += "h";
    return { method: "PUT", path, cookie, body: { ...deal, lines } };
  };
}

/** Gives the first player this many games at the limits, and gives their cookie. */
export async function hoard({ site }: World, games: number) {
  for (let made = 0; made < games; made += 30) {
    await site.sql(
      `INSERT INTO games (id, "userId", rules, layout, lines, "elapsedMs", "updatedAt", "playedAt", status, "cardsLeft", "stockLeft", score, assisted)
       SELECT gen_random_uuid(), md5('player0'), 'wrap', $1, $2, 0, now(), now() + interval '1 day', 'playing', 35, 16, 35, true FROM generate_series(1, 30)`,
      [deal.layout, LONG_LINES],
    );
  }
  return cookieOf(site, 0);
}
