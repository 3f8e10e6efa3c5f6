import type { Leaderboard } from "../../../api/daily";
import type { Rules } from "../../../engine/rules";
import type { Db } from "../../plumbing/database/database";
import type { Player } from "../players/identify";
import { NAME_FIELDS, type Named, publicName } from "../players/names";
import type { Solving } from "../solving/solver";
import { hasPreviewed } from "./attempts";
import { readDaily } from "./daily-deal";

const TOP_SIZE = 10;

export const readLeaders = (
  db: Db,
  rules: Rules,
  date: string,
  take: number,
): Promise<{ score: number | null; userId: string; user: Named }[]> =>
  db.attempt.findMany({
    where: { rules, date: new Date(date), score: { not: null } },
    orderBy: [{ score: "asc" }, { endedAt: "asc" }],
    take,
    select: { score: true, userId: true, user: { select: NAME_FIELDS } },
  });

export async function readLeaderboard(
  services: Solving,
  player: Player | null,
  rules: Rules,
  day?: string,
): Promise<Leaderboard> {
  const { db } = services;
  const { date, deal, caddieScore } = await readDaily(services, rules, day);
  const daily = { rules, date: new Date(date) };

  const [scores, leaders, own] = await Promise.all([
    db.scoreTally.findMany({
      where: { ...daily, count: { gt: 0 } },
      select: { score: true, count: true },
      orderBy: { score: "asc" },
    }),
    readLeaders(db, rules, date, TOP_SIZE),
    player && db.attempt.findUnique({ where: { userId_rules_date: { userId: player.id, ...daily } } }),
  ]);

  const isUndecided = player && (!own || own.state === "open");
  const previewed = isUndecided
    ? await hasPreviewed(db, { id: own?.gameId, userId: player.id, layout: deal.layout }, date)
    : !!own?.previewed;
  const playersBelow = (limit: number): number =>
    scores.reduce((sum, { score, count }) => sum + (score < limit ? count : 0), 0);
  const placed = (score: number): { rank: number; score: number } => ({ rank: playersBelow(score) + 1, score });
  return {
    players: playersBelow(Infinity),
    scores,
    top: leaders.map(({ score, userId, user }) => ({
      ...placed(score!),
      name: publicName(user),
      isYou: userId === player?.id,
    })),
    you: own?.score == null ? null : placed(own.score),
    attempt: own && { gameId: own.gameId, state: own.state },
    previewed,
    best: deal.best,
    caddieScore,
  };
}
