import { IN_TIME_HOURS, utcDate } from "../../../api/calendar";
import type { DailyRecord } from "../../../api/daily";
import { monthsWithTrophy } from "../../../api/daily-months";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";
import { readLateMedals, readMedals } from "./medals";

type Unmedalled = Pick<DailyRecord, "streak" | "finishedStreak"> & {
  days: Omit<DailyRecord["days"][number], "medal" | "lateMedal">[];
};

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
  const [{ days: played, ...streaks }] = await db.$queryRaw<Unmedalled[]>`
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
  const lateMedals = await readLateMedals(db, player, from, [...medals.keys()]);
  const days = played.map((day) => ({
    ...day,
    medal: medals.get(day.date) ?? null,
    lateMedal: lateMedals.get(day.date) ?? null,
  }));
  return { days, ...streaks, trophies: monthsWithTrophy(days) };
}
