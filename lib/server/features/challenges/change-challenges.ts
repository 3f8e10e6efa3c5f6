import { randomUUID } from "node:crypto";
import { addDays, isInTime, utcDate } from "../../../api/calendar";
import type { Challenge, ChallengeSource } from "../../../api/challenges";
import { ApiError } from "../../../api/errors";
import { MAX_CHALLENGE_TAKERS } from "../../../api/limits";
import { parseLayout } from "../../../engine/layout";
import { RULE_SETS } from "../../../engine/rules";
import type { Db } from "../../plumbing/database/database";
import type { Challenge as ChallengeRow } from "../../plumbing/database/generated/client";
import type { Plumbing } from "../../plumbing/plumbing";
import { enforce } from "../../plumbing/rate-limiter";
import { type GameRow, noSuchGame } from "../games/game-row";
import { challengeAccepting, challengeMaking } from "../players/allowances";
import { lockPlayer, type Player } from "../players/identify";
import { newInvite } from "../players/invites";
import type { Solving } from "../solving/solver";
import { noSuchChallenge, readChallenge } from "./read-challenges";
import { gameResult, readRound, type Result, roundResult } from "./results";

type Changing = Pick<Plumbing, "db">;
type Limited = Pick<Plumbing, "db" | "limiter">;

interface Played {
  cards: Pick<ChallengeRow, "rules" | "layout" | "course" | "daily">;
  games: GameRow[];
  result: Result | null;
}

/** A friend who met an open daily's cards as an ordinary deal would lose their ranking, however the sender met them. */
async function dailyOf(db: Db, { rules, layout, daily }: GameRow): Promise<Date | null> {
  if (daily) return daily;
  const since = new Date(addDays(utcDate(Date.now()), -1));
  const found = await db.daily.findFirst({ where: { rules: { in: [...RULE_SETS] }, date: { gte: since }, layout } });
  if (!found || !isInTime(utcDate(found.date.getTime()), Date.now())) return null;
  if (found.rules !== rules)
    throw new ApiError("deal_differs", "These are the cards of a daily that is still open, under other rules.");
  return found.date;
}

async function readPlayed(db: Db, player: Player, source: ChallengeSource): Promise<Played> {
  if ("round" in source) {
    const holes = await readRound(db, player.id, source.round);
    if (holes.length === 0) throw new ApiError("not_found", "You have no round with this id.");
    const [{ rules, course }] = holes;
    return { cards: { rules, layout: null, course, daily: null }, games: holes, result: await roundResult(db, holes) };
  }
  const game = await db.game.findUnique({ where: { id: source.game, userId: player.id } });
  if (!game) throw noSuchGame();
  const cards = { rules: game.rules, layout: game.layout, course: null, daily: await dailyOf(db, game) };
  return { cards, games: [game], result: await gameResult(db, game) };
}

export async function createChallenge(
  { db, limiter, solver }: Limited & Solving,
  player: Player,
  source: ChallengeSource,
  address: string,
): Promise<Challenge> {
  await enforce(limiter, ...challengeMaking(player.id, address));
  const { cards, games, result } = await readPlayed(db, player, source);
  if (!result)
    throw new ApiError("not_finished", "Only a game that has ended, or a round with nine scores, can be a challenge.");
  const deals = await solver.run(
    "describeDeals",
    games.map(({ rules, layout }) => ({ rules, layout: parseLayout(layout) })),
  );
  const unbeatable = deals.every(({ best }, hole) => best === result.scores[hole]);
  const userId = player.id;
  const { id } = await db.$transaction(async (tx) => {
    await lockPlayer(tx, player);
    const same = { userId, moves: { equals: result.moves }, assisted: { equals: result.assisted } };
    const made = await tx.challenge.findFirst({ where: { userId, ...cards, entries: { some: same } } });
    const entry = { id: randomUUID(), userId, number: 0, joinedAt: new Date(), ...result };
    return (
      made ??
      tx.challenge.create({ data: { id: newInvite(), userId, ...cards, unbeatable, entries: { create: entry } } })
    );
  });
  return readChallenge({ db }, player, id);
}

export async function acceptChallenge(
  { db, limiter }: Limited,
  player: Player,
  id: string,
  address: string,
): Promise<Challenge> {
  await enforce(limiter, ...challengeAccepting(player.id, address));
  await db.$transaction(async (tx) => {
    await lockPlayer(tx, player);
    const locked = await tx.$queryRaw<unknown[]>`SELECT id FROM challenges WHERE id = ${id} FOR UPDATE`;
    if (locked.length === 0) throw noSuchChallenge();
    const entries = await tx.challengeEntry.findMany({ where: { challengeId: id }, select: { userId: true } });
    if (entries.some(({ userId }) => userId === player.id)) return;
    if (entries.length > MAX_CHALLENGE_TAKERS)
      throw new ApiError("challenge_full", `This challenge has ${MAX_CHALLENGE_TAKERS} takers, which is the most.`);
    const { lastNumber } = await tx.challenge.update({ where: { id }, data: { lastNumber: { increment: 1 } } });
    const unplayed = { number: lastNumber, moves: [], scores: [], assisted: [] };
    await tx.challengeEntry.create({
      data: { id: randomUUID(), challengeId: id, userId: player.id, joinedAt: new Date(), ...unplayed },
    });
  });
  return readChallenge({ db }, player, id);
}

export async function markSeen({ db }: Changing, { id: userId }: Player, entries: string[]): Promise<{ seen: number }> {
  const where = { id: { in: entries }, challenge: { userId }, isNews: true };
  return { seen: (await db.challengeEntry.updateMany({ where, data: { isNews: false } })).count };
}

export async function withdrawChallenge({ db }: Changing, { id: userId }: Player, id: string): Promise<void> {
  const { count } = await db.challenge.deleteMany({ where: { id, userId } });
  if (count === 0) throw new ApiError("not_found", "You have sent no challenge with this id.");
}
