import { dateStreak, isInTime, type Streak, utcDate } from "../../../api/calendar";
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

/** Any win or finish counts towards its streak, with help or without, so long as it arrived in time. */
export async function readDailyRecord(
  { db }: Pick<Plumbing, "db">,
  player: Player,
  today: string = utcDate(Date.now()),
  from = "",
): Promise<DailyRecord> {
  const groups = await db.game.groupBy({
    by: "daily",
    where: { userId: player.id, daily: { not: null } },
    _min: { wonAt: true, endedAt: true },
    orderBy: { daily: "asc" },
  });
  const medals = await readMedals(db, player, from);
  const days = groups.map(({ daily, _min: { wonAt, endedAt } }) => {
    const date = utcDate(daily!.getTime());
    const inTime = (arrival: Date | null): boolean => arrival !== null && isInTime(date, arrival.getTime());
    const medal = medals.get(date) ?? null;
    return { date, won: wonAt !== null, wonInTime: inTime(wonAt), finishedInTime: inTime(endedAt), medal };
  });
  const streakOf = (counts: "wonInTime" | "finishedInTime"): Streak =>
    dateStreak(
      days.flatMap((day) => (day[counts] ? day.date : [])),
      today,
    );
  return {
    days: days.filter(({ date }) => date >= from),
    streak: streakOf("wonInTime"),
    finishedStreak: streakOf("finishedInTime"),
  };
}
