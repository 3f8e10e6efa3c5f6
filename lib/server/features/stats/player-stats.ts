import type { PlayerStats } from "../../../api/stats";
import type { Level } from "../../../engine/deal";
import { HOLES } from "../../../engine/round";
import type { Rules } from "../../../engine/rules";
import type { Db } from "../../plumbing/database/database";
import { SEEN_BEFORE } from "../games/seen-before";
import type { Player } from "../players/identify";
import type { Solving } from "../solving/solver";
import { gradeGames } from "./grade-games";

const GRADED_PER_REQUEST = 200;
const TREND_LENGTH = 100;

async function readTotals(db: Db, userId: string, rules: Rules, level: Level | null): Promise<PlayerStats> {
  const [totals] = await db.$queryRaw<PlayerStats[]>`
    WITH own AS MATERIALIZED (
      SELECT "startedAt", best, "roundId", "holeScore", "finalScore" AS final, "firstScore" AS first, assisted, "elapsedMs",
        -- A round's card counts a hole that was conceded without a move. A match's such hole was never played.
        begun OR "holeScore" IS NOT NULL AS begun,
        -- Few layouts are played twice, so only those are looked up.
        ("cardsKey" IN (SELECT "cardsKey" FROM games WHERE "userId" = ${userId} AND "cardsKey" IS NOT NULL GROUP BY 1 HAVING count(*) > 1)
          AND ${SEEN_BEFORE}) IS NOT TRUE AS fresh,
        CASE WHEN beginner THEN 'beginner' ELSE difficulty::text END AS level
      FROM games WHERE "userId" = ${userId} AND rules = ${rules}::"Rules"
        AND "createdAt" > (SELECT coalesce("statsFrom", '-infinity') FROM users WHERE id = ${userId})
    ), counted AS NOT MATERIALIZED (
      SELECT * FROM own WHERE begun AND (${level}::text IS NULL OR level = ${level}::text)
    ), totals AS MATERIALIZED (
      SELECT
        count(*)::int AS played,
        count(*) FILTER (WHERE final <= 0)::int AS won,
        count(*) FILTER (WHERE final <= 0 AND NOT fresh)::int AS "wonReplays",
        count(*) FILTER (WHERE fresh AND final <= 0 AND NOT assisted)::int AS "wonUnassisted",
        count(*) FILTER (WHERE fresh AND first <= 0)::int AS "wonFirstTry",
        avg(final::float8) AS "averageScore",
        (avg(first) FILTER (WHERE fresh))::float8 AS "averageFirstScore",
        avg(final - best)::float8 AS "strokesOverBest",
        (min("elapsedMs") FILTER (WHERE fresh AND final <= 0 AND "elapsedMs" > 0))::float8 AS "fastestWinMs",
        coalesce(array_agg(final) FILTER (WHERE final IS NOT NULL), '{}') AS results,
        coalesce(array_agg(first) FILTER (WHERE fresh AND first IS NOT NULL), '{}') AS firsts,
        -- A letter for each game. One left unfinished ends a streak, or walking away would dodge every loss.
        -- The latest may still be won, so it is dropped.
        replace(regexp_replace(coalesce(
          string_agg(CASE WHEN final <= 0 THEN 'W' WHEN final > 0 THEN 'L' ELSE 'U' END, '') FILTER (WHERE fresh), ''
        ), 'U$', ''), 'U', 'L') AS letters
      -- Sorted once, for all three lists.
      FROM (SELECT * FROM counted ORDER BY "startedAt") ordered
    )
    SELECT played, won, "wonReplays", "wonUnassisted", "wonFirstTry", "averageScore", "averageFirstScore", "strokesOverBest", "fastestWinMs",
      json_build_object(
        'current', length(letters) - length(rtrim(letters, 'W')),
        'best', (SELECT coalesce(max(length(wins)), 0) FROM unnest(string_to_array(letters, 'L', '')) wins)
      ) AS "winStreak",
      to_json(results[cardinality(results) - ${TREND_LENGTH}::int + 1:]) AS trend,
      to_json(firsts[cardinality(firsts) - ${TREND_LENGTH}::int + 1:]) AS "firstTrend",
      (SELECT coalesce(json_agg(bar ORDER BY score), '[]')
        FROM (SELECT score, count(*) FROM unnest(results) score GROUP BY 1) bar) AS scores,
      (SELECT count(*)::int FROM own WHERE best IS NULL) + (
        SELECT count(*)::int FROM games WHERE "userId" = ${userId} AND rules = ${rules}::"Rules" AND "staleGrade" AND best IS NOT NULL
      ) AS ungraded,
      (SELECT sum("holeScore")::int FROM counted WHERE "holeScore" IS NOT NULL
        GROUP BY "roundId" HAVING count(*) = ${HOLES}::int ORDER BY 1 LIMIT 1) AS "bestRound"
    FROM totals`;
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
