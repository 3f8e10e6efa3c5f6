import type { DailyPage, RankedResult } from "../../../api/admin";
import { hasBegun, utcDate } from "../../../api/calendar";
import type { Rules } from "../../../engine/rules";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";
import { toPlayerCard } from "./players";
import { requireAdmin } from "./role";

const PAGE_SIZE = 10;
const RESULTS_SHOWN = 50;

/** Gives no cards: an admin may play tomorrow's deal like anyone else. */
export async function listDailies(
  { db }: Pick<Plumbing, "db">,
  admin: Player,
  { rules, before }: { rules: Rules; before?: string },
): Promise<DailyPage> {
  await requireAdmin(db, admin);
  const rows = await db.daily.findMany({
    where: { rules, date: before && { lt: new Date(before) } },
    orderBy: { date: "desc" },
    take: PAGE_SIZE + 1,
  });
  const counts = await db.scoreTally.groupBy({
    by: "date",
    where: { rules, date: { in: rows.map(({ date }) => date) } },
    _sum: { count: true },
  });
  const players = new Map(counts.map(({ date, _sum }) => [utcDate(date.getTime()), _sum.count]));
  const dailies = rows.slice(0, PAGE_SIZE).map(({ difficulty, best, ...row }) => {
    const date = utcDate(row.date.getTime());
    return { date, begun: hasBegun(date, Date.now()), difficulty, best, players: players.get(date) ?? 0 };
  });
  return { dailies, next: rows.length > PAGE_SIZE ? dailies[PAGE_SIZE - 1].date : null };
}

export async function listResults(
  { db }: Pick<Plumbing, "db">,
  admin: Player,
  rules: Rules,
  date: string,
): Promise<RankedResult[]> {
  await requireAdmin(db, admin);
  const attempts = await db.attempt.findMany({
    where: { rules, date: new Date(date), score: { not: null } },
    orderBy: [{ score: "asc" }, { endedAt: "asc" }],
    take: RESULTS_SHOWN,
    include: { user: true },
  });
  return attempts.map(({ gameId, score, user }) => ({ gameId, score: score!, player: toPlayerCard(user) }));
}
