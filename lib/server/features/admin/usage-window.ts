import { addDays, utcDate } from "../../../api/calendar";
import { USAGE_DAYS } from "../../../api/usage";
import type { Db } from "../../plumbing/database/database";

/** This bounds the cost of the charts, however many games the site holds. */
const MOST_GAMES = 100_000;

/** Where the charts begin: whole days if even one fits, going back no further than `mostGames` allows. */
export async function usageWindow(db: Db, mostGames = MOST_GAMES): Promise<{ from: Date; isCut: boolean }> {
  const today = utcDate(Date.now());
  const earliest = new Date(addDays(today, 1 - USAGE_DAYS));
  const [beyond] = await db.$queryRaw<{ createdAt: Date }[]>`
    SELECT "createdAt" FROM games WHERE "createdAt" >= ${earliest}::timestamptz
    ORDER BY "createdAt" DESC OFFSET ${mostGames}::int LIMIT 1`;
  if (!beyond) return { from: earliest, isCut: false };
  const time = beyond.createdAt.getTime();
  return { from: new Date(utcDate(time) < today ? addDays(utcDate(time), 1) : time + 1), isCut: true };
}
