// Challenges are played as ordinary games, so results are looked for among those.
import type { Ending } from "../../../engine/result";
import { HOLES } from "../../../engine/round";
import type { Transaction } from "../../plumbing/database/database";
import type { Challenge, ChallengeEntry } from "../../plumbing/database/generated/client";
import { type GameRow, replayRow } from "../games/game-row";

export type Result = Pick<ChallengeEntry, "moves" | "scores" | "assisted" | "previewed"> & { endedAt: Date };

async function resultFrom(db: Transaction, games: GameRow[], endings: Ending[], endedAt: Date): Promise<Result> {
  const other = await db.game.findFirst({
    where: {
      userId: games[0].userId,
      id: { notIn: games.map(({ id }) => id) },
      layout: { in: games.map(({ layout }) => layout) },
      begun: true,
      createdAt: { lte: endedAt },
    },
    select: { id: true },
  });
  return {
    moves: endings.map(({ moves }) => moves),
    scores: endings.map(({ score }) => score),
    assisted: endings.map(({ isUnaided }) => !isUnaided),
    previewed: other !== null,
    endedAt,
  };
}

async function firstResult(db: Transaction, game: GameRow): Promise<Result | null> {
  const { first } = replayRow(game);
  return first && resultFrom(db, [game], [first], game.endedAt ?? game.updatedAt);
}

/** At the ending that stands. */
export async function gameResult(db: Transaction, game: GameRow): Promise<Result | null> {
  const { first, final } = replayRow(game);
  const endedAt = final?.log === first?.log ? game.endedAt : game.wonAt;
  return final && resultFrom(db, [game], [final], endedAt ?? game.updatedAt);
}

export const readRound = (db: Transaction, userId: string, roundId: string): Promise<GameRow[]> =>
  db.game.findMany({ where: { userId, roundId }, orderBy: { hole: "asc" } });

const lastChange = (games: GameRow[]): number => Math.max(...games.map(({ updatedAt }) => updatedAt.getTime()));

/** As its card has it. Null until all nine holes of one course are scored. */
export async function roundResult(db: Transaction, holes: GameRow[]): Promise<Result | null> {
  const [{ rules, course }] = holes;
  const scored = holes.filter((hole) => hole.holeScore !== null && hole.rules === rules && hole.course === course);
  if (scored.length < HOLES) return null;
  const endings = holes.map((hole) => replayRow(hole).final!);
  return resultFrom(db, holes, endings, new Date(lastChange(holes)));
}

/**
 * A lost hole goes on the card when the player moves on, but nothing follows the last. So that one counts at its first
 * ending, as a single deal does, whether or not it is then signed for.
 */
async function firstRound(db: Transaction, userId: string, { rules, course }: Challenge): Promise<Result | null> {
  const [round] = await db.game.groupBy({
    by: "roundId",
    where: { userId, rules, course, OR: [{ holeScore: { not: null } }, { hole: HOLES, endedAt: { not: null } }] },
    having: { hole: { _count: { equals: HOLES } } },
    orderBy: { _max: { updatedAt: "asc" } },
    take: 1,
  });
  if (!round) return null;
  const holes = await readRound(db, userId, round.roundId!);
  const [earlier, last] = [holes.slice(0, -1), holes[HOLES - 1]];
  const endings = [...earlier.map((hole) => replayRow(hole).final!), replayRow(last).first!];
  const endedAt = Math.max(lastChange(earlier), (last.endedAt ?? last.updatedAt).getTime());
  return resultFrom(db, holes, endings, new Date(endedAt));
}

/** A player's first finish on a challenge's cards, whether it came before they accepted or after. */
async function firstFinish(db: Transaction, userId: string, challenge: Challenge): Promise<Result | null> {
  const { rules, layout } = challenge;
  if (layout === null) return firstRound(db, userId, challenge);
  const where = { userId, rules, layout, endedAt: { not: null } };
  const game = await db.game.findFirst({ where, orderBy: { endedAt: "asc" } });
  return game && firstResult(db, game);
}

/** Writes a taker's result, if they now have one. Of racing callers, the first stands. */
export async function settle(db: Transaction, { id, userId }: ChallengeEntry, challenge: Challenge): Promise<void> {
  const result = await firstFinish(db, userId, challenge);
  if (result) await db.challengeEntry.updateMany({ where: { id, endedAt: null }, data: { ...result, isNews: true } });
}

/** A taker's own browser nearly always settles their entry, so this only has to catch what it missed. */
const LOOK_BACK_MS = 90 * 24 * 60 * 60 * 1000;

/** Settles a player's own entries and those on their challenges, where one query shows that the cards have been played. */
export async function settleFor(db: Transaction, playerId: string): Promise<void> {
  const ripe = await db.$queryRaw<{ id: string }[]>`
    SELECT entry.id FROM challenge_entries own
    JOIN challenges challenge ON challenge.id = own."challengeId"
    JOIN challenge_entries entry ON entry."challengeId" = challenge.id AND (entry.id = own.id OR challenge."userId" = own."userId")
    WHERE own."userId" = ${playerId} AND entry."endedAt" IS NULL AND EXISTS (
      SELECT FROM games
      WHERE games."userId" = entry."userId" AND games.rules = challenge.rules
        AND games."playedAt" >= greatest(entry."joinedAt" - interval '1 day', ${new Date(Date.now() - LOOK_BACK_MS)})
        AND (games.layout = challenge.layout AND games."endedAt" IS NOT NULL
          OR games.course = challenge.course AND games.hole = ${HOLES}::int
            AND (games."holeScore" IS NOT NULL OR games."endedAt" IS NOT NULL)))`;
  if (ripe.length === 0) return;
  const entries = await db.challengeEntry.findMany({
    where: { id: { in: ripe.map(({ id }) => id) } },
    include: { challenge: true },
  });
  for (const entry of entries) await settle(db, entry, entry.challenge);
}
