import { IN_TIME_HOURS, utcDate } from "../../../api/calendar";
import type { DailyRecord } from "../../../api/daily";
import { type Medal, medalFor, MEDALS } from "../../../engine/medal";
import type { Db } from "../../plumbing/database/database";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";

/** By date, the best medal of the player's ranked attempts under any rule set. */
async function readMedals(db: Db, player: Player, from: string): Promise<Map<string, Medal>> {
  const results = await db.$queryRaw<{ date: Date; score: number; best: number }[]>`
    SELECT date, score, best FROM attempts JOIN dailies USING (rules, date)
    WHERE "userId" = ${player.id} AND score IS NOT NULL AND date >= ${from || "-infinity"}::text::date`;
  const won = results.map(({ date, score, best }) => [utcDate(date.getTime()), medalFor(score, best)] as const);
  return new Map(MEDALS.flatMap((medal) => won.flatMap(([date, its]) => (its === medal ? [[date, medal]] : []))));
}

type Unmedalled = Omit<DailyRecord, "days"> & { days: Omit<DailyRecord["days"][number], "medal">[] };

/**
 * Any win or finish counts towards its streak, with help or without, so long as it arrived in time. A streak that reached
 * yesterday is still current, since today can yet be played. A later date, played from the link of someone further east,
 * does not displace it.
 */
export async function readDailyRecord(
  { db }: Pick<Plumbing, "db">,
  player: Player,
  today: string = utcDate(Date.now()),
  from = "",
): Promise<DailyRecord> {
  const [{ days, ...streaks }] = await db.$queryRaw<Unmedalled[]>`
    WITH days AS MATERIALIZED (
      SELECT date, "wonAt" IS NOT NULL AS won,
        coalesce("wonAt" <= deadline, false) AS "wonInTime", coalesce("endedAt" <= deadline, false) AS "finishedInTime"
      FROM (
        SELECT daily AS date, min("wonAt") AS "wonAt", min("endedAt") AS "endedAt",
          (daily + make_interval(hours => ${IN_TIME_HOURS}::int)) AT TIME ZONE 'UTC' AS deadline
        FROM games WHERE "userId" = ${player.id} AND daily IS NOT NULL GROUP BY daily
      ) played
    ), runs AS (
      SELECT kind, count(*) AS length, max(date) AS last FROM (
        SELECT kind, date, date - (row_number() OVER (PARTITION BY kind ORDER BY date))::int AS run
        FROM days, LATERAL (VALUES ('won', "wonInTime"), ('finished', "finishedInTime")) kinds(kind, counts) WHERE counts
      ) counted GROUP BY kind, run
    ), streaks AS (
      SELECT kind, json_build_object(
        'current', coalesce((array_agg(length ORDER BY last) FILTER (WHERE last >= ${today}::text::date - 1))[1], 0),
        'best', coalesce(max(length), 0)
      ) AS streak FROM (VALUES ('won'), ('finished')) kinds(kind) LEFT JOIN runs USING (kind) GROUP BY kind
    )
    SELECT
      (SELECT coalesce(json_agg(days ORDER BY date), '[]') FROM days WHERE date >= ${from || "-infinity"}::text::date) AS days,
      (SELECT streak FROM streaks WHERE kind = 'won') AS streak,
      (SELECT streak FROM streaks WHERE kind = 'finished') AS "finishedStreak"`;
  const medals = await readMedals(db, player, from);
  return { days: days.map((day) => ({ ...day, medal: medals.get(day.date) ?? null })), ...streaks };
}
