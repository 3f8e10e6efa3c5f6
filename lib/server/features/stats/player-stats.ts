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

async function readTotals(db: Db, userId: string, rules: Rules, level: Level | null): Promise<PlayerStats> {
  const [totals] = await db.$queryRaw<PlayerStats[]>`
    WITH own AS MATERIALIZED (
      SELECT "createdAt", status, assisted, best, "elapsedMs", "roundId", "holeScore",
        begun OR "holeScore" IS NOT NULL AS begun, coalesce("firstScore", "holeScore") AS first,
        -- A loss that was taken back stands until the game ends again.
        CASE WHEN status = 'won' THEN score
          ELSE coalesce("holeScore", CASE WHEN status = 'lost' THEN score END, "firstScore") END AS result,
        CASE WHEN beginner THEN 'beginner' ELSE difficulty::text END AS level
      FROM games WHERE "userId" = ${userId} AND rules = ${rules}::"Rules"
        AND "createdAt" > (SELECT coalesce("statsFrom", '-infinity') FROM users WHERE id = ${userId})
    ), counted AS MATERIALIZED (
      SELECT status, assisted, best, "elapsedMs", first, result, row_number() OVER (ORDER BY "createdAt") AS n
      FROM own WHERE begun AND (${level}::text IS NULL OR level = ${level}::text)
    ), streaks AS (
      -- A game left unfinished ends a streak, or walking away would dodge every loss. The latest may still be won.
      SELECT count(*)::int AS length,
        max(n) >= (SELECT n - (result IS NULL)::int FROM counted ORDER BY n DESC LIMIT 1) AS "isCurrent"
      FROM (SELECT n, n - row_number() OVER (ORDER BY n) AS streak FROM counted WHERE result <= 0) wins GROUP BY streak
    )
    SELECT
      count(*)::int AS played,
      count(*) FILTER (WHERE status = 'won' AND NOT assisted)::int AS "wonUnassisted",
      count(*) FILTER (WHERE first <= 0)::int AS "wonFirstTry",
      avg(first)::float8 AS "averageFirstScore",
      avg(result - best)::float8 AS "strokesOverBest",
      (min("elapsedMs") FILTER (WHERE status = 'won' AND "elapsedMs" > 0))::float8 AS "fastestWinMs",
      count(*) FILTER (WHERE result <= 0)::int AS won,
      avg(result::float8) AS "averageScore",
      (SELECT json_build_object(
        'current', coalesce(max(length) FILTER (WHERE "isCurrent"), 0), 'best', coalesce(max(length), 0)
      ) FROM streaks) AS "winStreak",
      (SELECT coalesce(json_agg(result ORDER BY n), '[]') FROM (
        SELECT n, result FROM counted WHERE result IS NOT NULL ORDER BY n DESC LIMIT ${TREND_LENGTH}::int
      ) latest) AS trend,
      (SELECT coalesce(json_agg(first ORDER BY n), '[]') FROM (
        SELECT n, first FROM counted WHERE first IS NOT NULL ORDER BY n DESC LIMIT ${TREND_LENGTH}::int
      ) latest) AS "firstTrend",
      (SELECT coalesce(json_agg(bar ORDER BY score), '[]') FROM (
        SELECT result AS score, count(*) FROM counted WHERE result IS NOT NULL GROUP BY 1
      ) bar) AS scores,
      (SELECT count(*)::int FROM own WHERE best IS NULL) AS ungraded,
      (SELECT sum("holeScore")::int FROM own WHERE "holeScore" IS NOT NULL AND "roundId" IS NOT NULL
        GROUP BY "roundId" HAVING count(*) = ${HOLES}::int ORDER BY 1 LIMIT 1) AS "bestRound"
    FROM counted`;
  return totals;
}

export async function readStats(
  services: Solving,
  player: Player,
  rules: Rules,
  level: Level | null = null,
): Promise<PlayerStats> {
  const stats = await readTotals(services.db, player.id, rules, level);
  if (stats.ungraded === 0) return stats;
  await gradeGames(services, { userId: player.id, rules }, GRADED_PER_REQUEST);
  return readTotals(services.db, player.id, rules, level);
}
