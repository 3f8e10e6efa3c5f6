// A player's medals on dailies, by date and under any rule set. None is stored: they follow from attempts and games.
import { IN_TIME_HOURS, utcDate } from "../../../api/calendar";
import { betterMedal, type Medal, medalEarned, medalFor } from "../../../engine/medal";
import type { Db } from "../../plumbing/database/database";
import { readInBatches } from "../games/read-games";
import type { Player } from "../players/identify";

function bestByDate(earned: { date: Date; medal: Medal | null }[]): Map<string, Medal> {
  const medals = new Map<string, Medal>();
  for (const { date, medal } of earned) {
    const day = utcDate(date.getTime());
    if (medal) medals.set(day, betterMedal(medals.get(day), medal)!);
  }
  return medals;
}

/** Those of ranked attempts. */
export async function readMedals(db: Db, player: Player, from: string): Promise<Map<string, Medal>> {
  const results = await db.$queryRaw<{ date: Date; score: number; best: number }[]>`
    SELECT date, score, best FROM attempts JOIN dailies USING (rules, date)
    WHERE "userId" = ${player.id} AND score IS NOT NULL AND date >= ${from || "-infinity"}::text::date`;
  return bestByDate(results.map(({ date, score, best }) => ({ date, medal: medalFor(score, best) })));
}

/** Catch-up medals, from games played after their date had closed. A result that the operator removed earns none. */
export async function readLateMedals(
  db: Db,
  player: Player,
  from: string,
  exceptDates: string[],
): Promise<Map<string, Medal>> {
  const late = await db.$queryRaw<{ id: string; best: number }[]>`
    SELECT id, dailies.best FROM games JOIN dailies ON (dailies.rules, date) = (games.rules, daily)
    WHERE "userId" = ${player.id} AND daily >= ${from || "-infinity"}::text::date
      AND daily <> ALL (${exceptDates}::text[]::date[]) AND "endedAt" IS NOT NULL
      AND "updatedAt" > (daily + make_interval(hours => ${IN_TIME_HOURS}::int)) AT TIME ZONE 'UTC'
      AND NOT EXISTS (SELECT FROM attempts WHERE "gameId" = games.id AND state = 'voided')`;
  const deals = new Map(late.map((game) => [game.id, game]));
  const earned = [];
  const batches = readInBatches(db, player.id, late, (row) => ({
    date: row.daily!,
    medal: medalEarned(row, deals.get(row.id)!),
  }));
  for await (const batch of batches) earned.push(...batch);
  return bestByDate(earned);
}
