import { beginningOf, hasBegun, isInTime, utcDate } from "../../../api/calendar";
import { ApiError } from "../../../api/errors";
import type { KindNamed } from "../../../engine/game-kind";
import { parseLayout } from "../../../engine/layout";
import { scoreOf } from "../../../engine/position";
import { replayLog } from "../../../engine/replay";
import { RULE_SETS } from "../../../engine/rules";
import type { Transaction } from "../../plumbing/database/database";
import type { Attempt } from "../../plumbing/database/generated/client";
import { pagesOf } from "../../plumbing/database/pages";
import { type GameRow, replayRow } from "../games/game-row";
import type { KindPolicy } from "../games/kind-policy";
import type { PlayerTables } from "../players/player-data";
import { storedDaily } from "./daily-deal";

const EXPORT_PAGE_SIZE = 50;

function judgeAttempt(game: GameRow, date: string): Pick<Attempt, "state"> & Partial<Attempt> {
  if (!isInTime(date, game.updatedAt.getTime())) return { state: "late" };
  const { first, isUnaided } = replayRow(game);
  if (!isUnaided) return { state: "assisted" };
  return first ? { state: "ranked", score: first.score, log: first.log, endedAt: game.updatedAt } : { state: "open" };
}

/** Whether a player has seen a daily's stock in another game: any on its cards under any rules, or a second one with help. */
export async function hasPreviewed(
  db: Transaction,
  { id, userId, layout }: Pick<GameRow, "userId" | "layout"> & { id?: string },
  date: string,
): Promise<boolean> {
  // Nobody knew the cards before the date began, which keeps the search short.
  const recent = { userId, rules: { in: [...RULE_SETS] }, createdAt: { gte: new Date(beginningOf(date)) } };
  const where = { ...recent, layout, begun: true, id: { not: id }, OR: [{ daily: null }, { assisted: true }] };
  return (await db.game.findFirst({ where, select: { id: true } })) !== null;
}

/** The player's first game on a daily is their attempt, and it is settled only once. */
async function recordAttempt(tx: Transaction, game: GameRow, date: string): Promise<void> {
  const { id: gameId, userId, rules } = game;
  if (!game.begun) return;
  const key = { userId, rules, date: new Date(date) };
  const held = await tx.attempt.findUnique({
    where: { userId_rules_date: key },
    select: { gameId: true, state: true },
  });
  if (held && (held.gameId !== gameId || held.state !== "open")) return;
  const judged = judgeAttempt(game, date);
  const isPreviewed = judged.state === "ranked" && (await hasPreviewed(tx, game, date));
  const now = isPreviewed ? ({ state: "assisted", previewed: true } as const) : judged;
  if (!held)
    await tx.attempt.createMany({ data: { ...key, gameId, startedAt: game.updatedAt, ...now }, skipDuplicates: true });
  else if (now.state !== "open") await tx.attempt.updateMany({ where: { gameId, state: "open" }, data: now });
}

async function scoreAgain(tx: Transaction, { id: gameId, rules, layout }: GameRow): Promise<void> {
  const attempt = await tx.attempt.findUnique({ where: { gameId, state: "ranked" } });
  if (!attempt?.log) return;
  const score = scoreOf(replayLog(rules, parseLayout(layout), attempt.log).step.position);
  await tx.attempt.update({ where: { gameId }, data: { score } });
}

export const dailyPolicy = ({ date }: KindNamed<"daily">): KindPolicy => ({
  columns: { daily: new Date(date) },
  async admit(tx, { rules, layout }) {
    const daily = hasBegun(date, Date.now()) ? await storedDaily(tx, rules, date) : null;
    if (daily?.layout !== layout) throw new ApiError("deal_differs", `This is not the daily deal of ${date}.`);
  },
  afterMoves: (tx, game) => recordAttempt(tx, game, date),
  rebuild: scoreAgain,
});

export const ATTEMPT_TABLES: PlayerTables = {
  attempts: {
    async merge(tx, { guestId, playerId }) {
      // Where both have tried the same daily, the earlier attempt stands.
      await tx.$executeRaw`
        DELETE FROM attempts later USING attempts earlier
        WHERE later."userId" IN (${guestId}, ${playerId}) AND earlier."userId" IN (${guestId}, ${playerId})
          AND later.rules = earlier.rules AND later.date = earlier.date
          AND (later."startedAt", later."gameId") > (earlier."startedAt", earlier."gameId")`;
      await tx.attempt.updateMany({ where: { userId: guestId }, data: { userId: playerId } });
    },
    export: {
      as: "dailyAttempts",
      async *read(db, userId) {
        const pages = pagesOf<Omit<Attempt, "userId">>(EXPORT_PAGE_SIZE, (take, last) =>
          db.attempt.findMany({
            where: { userId },
            omit: { userId: true },
            orderBy: [{ startedAt: "asc" }, { gameId: "asc" }],
            ...(last && { cursor: { gameId: last.gameId }, skip: 1 }),
            take,
          }),
        );
        for await (const page of pages)
          yield page.map((attempt) => ({ ...attempt, date: utcDate(attempt.date.getTime()) }));
      },
    },
    erase: "by foreign key",
  },
};
