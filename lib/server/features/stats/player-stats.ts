import type { Streak } from "../../../api/calendar";
import type { PlayerStats } from "../../../api/stats";
import type { Level } from "../../../engine/deal";
import { HOLES } from "../../../engine/round";
import type { Rules } from "../../../engine/rules";
import type { Db } from "../../plumbing/database/database";
import type { Player } from "../players/identify";
import type { Solving } from "../solving/solver";
import { gradeGames } from "./grade-games";

const GRADED_PER_REQUEST = 200;
const TREND_LENGTH = 100;

interface Totals extends Pick<
  PlayerStats,
  | "played"
  | "wonUnassisted"
  | "wonFirstTry"
  | "averageFirstScore"
  | "strokesOverBest"
  | "fastestWinMs"
  | "bestRound"
  | "ungraded"
> {
  /** Each game's score in the order begun, or null if it has never ended. */
  results: (number | null)[];
  /** The first endings of those that have had one. */
  firsts: number[];
}

async function readTotals(db: Db, userId: string, rules: Rules, level: Level | null): Promise<Totals> {
  const [totals] = await db.$queryRaw<Totals[]>`
    WITH own AS MATERIALIZED (
      SELECT "createdAt", status, assisted, best, "elapsedMs", "roundId", "holeScore",
        begun OR "holeScore" IS NOT NULL AS begun, coalesce("firstScore", "holeScore") AS first,
        -- A loss that was taken back stands until the game ends again.
        CASE WHEN status = 'won' THEN score
          ELSE coalesce("holeScore", CASE WHEN status = 'lost' THEN score END, "firstScore") END AS result,
        CASE WHEN beginner THEN 'beginner' ELSE difficulty::text END AS level
      FROM games WHERE "userId" = ${userId} AND rules = ${rules}::"Rules"
    )
    SELECT
      count(*)::int AS played,
      count(*) FILTER (WHERE status = 'won' AND NOT assisted)::int AS "wonUnassisted",
      count(*) FILTER (WHERE first <= 0)::int AS "wonFirstTry",
      avg(first)::float8 AS "averageFirstScore",
      avg(result - best)::float8 AS "strokesOverBest",
      (min("elapsedMs") FILTER (WHERE status = 'won' AND "elapsedMs" > 0))::float8 AS "fastestWinMs",
      coalesce(json_agg(result ORDER BY "createdAt"), '[]') AS results,
      coalesce(json_agg(first ORDER BY "createdAt") FILTER (WHERE first IS NOT NULL), '[]') AS firsts,
      (SELECT count(*)::int FROM own WHERE best IS NULL) AS ungraded,
      (SELECT sum("holeScore")::int FROM own WHERE "holeScore" IS NOT NULL AND "roundId" IS NOT NULL
        GROUP BY "roundId" HAVING count(*) = ${HOLES}::int ORDER BY 1 LIMIT 1) AS "bestRound"
    FROM own WHERE begun AND (${level}::text IS NULL OR level = ${level}::text)`;
  return totals;
}

const isWin = (score: number | null): boolean => score !== null && score <= 0;

/** A game left unfinished ends a streak, or walking away would dodge every loss. The latest may still be won. */
function winStreak(results: (number | null)[]): Streak {
  let [current, best] = [0, 0];
  for (const result of results.at(-1) === null ? results.slice(0, -1) : results) {
    current = isWin(result) ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

export async function readStats(
  services: Solving,
  player: Player,
  rules: Rules,
  level: Level | null = null,
): Promise<PlayerStats> {
  const read = (): Promise<Totals> => readTotals(services.db, player.id, rules, level);
  const first = await read();
  if (first.ungraded > 0) await gradeGames(services, { userId: player.id, rules }, GRADED_PER_REQUEST);
  const { results, firsts, ...totals } = first.ungraded > 0 ? await read() : first;

  const finished = results.filter((score) => score !== null);
  const counts = new Map<number, number>();
  for (const score of finished) counts.set(score, (counts.get(score) ?? 0) + 1);
  return {
    ...totals,
    won: finished.filter(isWin).length,
    winStreak: winStreak(results),
    averageScore: finished.length === 0 ? null : finished.reduce((sum, score) => sum + score) / finished.length,
    trend: finished.slice(-TREND_LENGTH),
    firstTrend: firsts.slice(-TREND_LENGTH),
    scores: [...counts].sort(([a], [b]) => a - b).map(([score, count]) => ({ score, count })),
  };
}
