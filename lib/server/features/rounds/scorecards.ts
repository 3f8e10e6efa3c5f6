import type { OpenRound, Scorecard } from "../../../api/rounds";
import { HOLE_NUMBERS, holeGameId, HOLES } from "../../../engine/round";
import type { Rules } from "../../../engine/rules";
import type { Db } from "../../plumbing/database/database";
import type { Prisma } from "../../plumbing/database/generated/client";
import type { Plumbing } from "../../plumbing/plumbing";
import type { GameRow } from "../games/game-row";
import type { Player } from "../players/identify";
import { cardName, NAME_FIELDS } from "../players/names";

const MAX_CARDS = 50;
const MAX_OPEN_ROUNDS = 20;

const scoresOf = (holes: Pick<GameRow, "hole" | "holeScore">[]): (number | null)[] =>
  HOLE_NUMBERS.map((number) => holes.find(({ hole }) => hole === number)?.holeScore ?? null);

const scoredOn = (rules: Rules, course: string): Prisma.GameWhereInput => ({
  rules,
  course,
  holeScore: { not: null },
});

/** The earliest rounds on a course, which are those whose cards are shown. */
export async function roundsOn(db: Db, rules: Rules, course: string): Promise<Pick<GameRow, "userId" | "roundId">[]> {
  const rounds = await db.game.groupBy({
    by: ["userId", "roundId"],
    where: scoredOn(rules, course),
    orderBy: { _min: { createdAt: "asc" } },
    take: MAX_CARDS,
  });
  return rounds;
}

/** Knowing a course's nine deals is what entitles a caller to see its cards. */
export async function readScorecards(
  { db }: Pick<Plumbing, "db">,
  player: Player | null,
  rules: Rules,
  course: string,
): Promise<Scorecard[]> {
  const rounds = await roundsOn(db, rules, course);
  const holes = await db.game.findMany({
    where: { ...scoredOn(rules, course), roundId: { in: rounds.map(({ roundId }) => roundId!) } },
    select: { userId: true, roundId: true, hole: true, holeScore: true, user: { select: NAME_FIELDS } },
  });
  return rounds.flatMap(({ userId, roundId }) => {
    const own = holes.filter((game) => game.userId === userId && game.roundId === roundId);
    if (own.length === 0) return [];
    const isYou = userId === player?.id;
    return { name: cardName(own[0].user), isYou, ...(isYou && { roundId: roundId! }), scores: scoresOf(own) };
  });
}

/** A round has no row of its own, so one that is paused between holes is found by counting them. */
export async function readOpenRounds({ db }: Pick<Plumbing, "db">, player: Player): Promise<OpenRound[]> {
  const open = await db.$queryRaw<{ id: string }[]>`
    SELECT "roundId" AS id FROM games WHERE "userId" = ${player.id} AND "roundId" IS NOT NULL
    GROUP BY 1 HAVING count("holeScore") < ${HOLES}::int ORDER BY max("createdAt") DESC LIMIT ${MAX_OPEN_ROUNDS}::int`;
  const holes = await db.game.findMany({
    where: {
      userId: player.id,
      id: { in: open.flatMap(({ id }) => HOLE_NUMBERS.map((hole) => holeGameId(id, hole))) },
    },
    select: { roundId: true, rules: true, course: true, hole: true, holeScore: true, playedAt: true },
    orderBy: { playedAt: "desc" },
  });
  return open.flatMap(({ id }) => {
    const own = holes.filter(({ roundId }) => roundId === id);
    if (own.length === 0) return [];
    const [{ rules, course, playedAt }] = own;
    return { id, rules, course: course!, scores: scoresOf(own), playedAt: playedAt.toISOString() };
  });
}
