import { dateStreak, isInTime, utcDate } from "../../../api/calendar";
import type { DailyRecord } from "../../../api/daily";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";

/** Any win counts towards the streak, with help or without, so long as it arrived in time. */
export async function readDailyRecord(
  { db }: Pick<Plumbing, "db">,
  player: Player,
  today: string = utcDate(Date.now()),
  from = "",
): Promise<DailyRecord> {
  const groups = await db.game.groupBy({
    by: "daily",
    where: { userId: player.id, daily: { not: null } },
    _min: { wonAt: true },
    orderBy: { daily: "asc" },
  });
  const days = groups.map(({ daily, _min: { wonAt } }) => {
    const date = utcDate(daily!.getTime());
    return { date, won: wonAt !== null, wonInTime: wonAt !== null && isInTime(date, wonAt.getTime()) };
  });
  return {
    days: days.filter(({ date }) => date >= from),
    streak: dateStreak(
      days.flatMap(({ date, wonInTime }) => (wonInTime ? date : [])),
      today,
    ),
  };
}
