import { addDays, utcDate } from "../../../api/calendar";
import { RETURN_DAYS, type Usage } from "../../../api/usage";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";
import { requireAdmin } from "./role";
import { usageWindow } from "./usage-window";

type Day = Usage["days"][number];

const NOBODY = { players: 0, games: 0, newcomers: 0, endedFirst: 0, wonFirst: 0, backNextDay: 0, backInWeek: 0 };

export async function readUsage({ db }: Pick<Plumbing, "db">, admin: Player): Promise<Usage> {
  await requireAdmin(db, admin);
  const { from, isCut } = await usageWindow(db);
  const counted = await db.$queryRaw<Day[]>`
    -- A guest whose cookie was lost lives on as the player who was last given copies of their games.
    WITH heirs AS (
      SELECT DISTINCT ON (guest.id) guest.id AS "userId", copy."userId" AS heir
      FROM games copy JOIN games original ON original.id = copy."copyOf"
        JOIN users guest ON guest.id = original."userId" AND guest."isAnonymous"
      WHERE copy."createdAt" >= ${from}::timestamptz ORDER BY guest.id, copy."createdAt" DESC
    ), visits AS (
      SELECT coalesce(heir, "userId") AS "userId", ("startedAt" AT TIME ZONE 'UTC')::date AS day, count(*) AS games,
        (array_agg("firstScore" ORDER BY "startedAt"))[1] AS "firstScore"
      FROM games LEFT JOIN heirs USING ("userId")
      WHERE "createdAt" >= ${from}::timestamptz AND "startedAt" >= ${from}::timestamptz AND begun AND "copyOf" IS NULL
      GROUP BY 1, 2
    ), marked AS MATERIALIZED (
      SELECT *, lead(day) OVER own - day AS gap,
        CASE WHEN lag(day) OVER own IS NULL THEN (
          SELECT true FROM games WHERE "userId" = visits."userId" AND "startedAt" < ${from}::timestamptz AND begun LIMIT 1
        ) IS NULL END AS "isNew"
      FROM visits WINDOW own AS (PARTITION BY "userId" ORDER BY day)
    )
    SELECT to_char(day, 'YYYY-MM-DD') AS date, count(*)::int AS players, sum(games)::int AS games,
      count(*) FILTER (WHERE "isNew")::int AS newcomers,
      count("firstScore") FILTER (WHERE "isNew")::int AS "endedFirst",
      count(*) FILTER (WHERE "isNew" AND "firstScore" <= 0)::int AS "wonFirst",
      count(*) FILTER (WHERE "isNew" AND gap = 1)::int AS "backNextDay",
      count(*) FILTER (WHERE "isNew" AND gap <= ${RETURN_DAYS}::int)::int AS "backInWeek"
    FROM marked GROUP BY day`;

  const today = utcDate(Date.now());
  const days: Day[] = [];
  for (let date = utcDate(from.getTime()); date <= today; date = addDays(date, 1)) {
    const day = counted.find((row) => row.date === date) ?? { date, ...NOBODY };
    days.push({
      ...day,
      backNextDay: addDays(date, 1) < today ? day.backNextDay : null,
      backInWeek: addDays(date, RETURN_DAYS) < today ? day.backInWeek : null,
    });
  }
  return { from: from.toISOString(), isCut, days };
}
