import { ApiError } from "../../../api/errors";
import { type Game, type GameFilter, gameId } from "../../../api/games";
import { formatCourse, HOLE_NUMBERS, holeGameId } from "../../../engine/round";
import type { Db } from "../../plumbing/database/database";
import type { Prisma } from "../../plumbing/database/generated/client";
import type { Batches } from "../../plumbing/http/json-answer";
import type { Plumbing } from "../../plumbing/plumbing";
import { notSignedIn, type Player } from "../players/identify";
import { type GameRow, noSuchGame, toGame } from "./game-row";

const PAGE_SIZE = 20;
const BATCH_SIZE = 50;

const cursorAfter = ({ playedAt, id }: Pick<GameRow, "id" | "playedAt">): string => `${playedAt.getTime()}_${id}`;

function gamesAfter(cursor: string): Prisma.GameWhereInput {
  const [, time, id] = /^(\d{1,14})_(.+)$/.exec(cursor) ?? [];
  if (!gameId.safeParse(id).success) throw new ApiError("bad_request", "cursor: must be the `next` of an earlier page");
  const playedAt = new Date(Number(time));
  // The outer bound lets the index start at the cursor.
  return { playedAt: { lte: playedAt }, OR: [{ playedAt: { lt: playedAt } }, { id: { lt: id } }] };
}

function conditionsOf({ cursor, status, rules, round, daily, course }: GameFilter): Prisma.GameWhereInput[] {
  const unfinished = { status: "playing", conceded: null } as const;
  return [
    cursor === undefined ? {} : gamesAfter(cursor),
    status === undefined ? {} : status === "unfinished" ? unfinished : { NOT: unfinished },
    rules === undefined ? {} : { rules },
    round === undefined ? {} : { id: { in: HOLE_NUMBERS.map((hole) => holeGameId(round, hole)) }, roundId: round },
    daily === undefined ? {} : { daily: new Date(daily) },
    course === undefined ? {} : { course: course === "any" ? { not: null } : formatCourse(course) },
  ];
}

export async function readGame({ db }: Pick<Plumbing, "db">, player: Player, id: string): Promise<Game> {
  const row = await db.game.findUnique({ where: { id, userId: player.id } });
  if (!row) throw noSuchGame();
  return toGame(row);
}

/**
 * Reads a player's games in the order given, and shapes each. Ordinary ones come together. One that Postgres has had to
 * compress or store apart may be a thousand times their size, and comes alone.
 */
export async function* readInBatches<Shaped>(
  db: Db,
  userId: string,
  games: Pick<GameRow, "id">[],
  shape: (row: GameRow) => Shaped,
): Batches<Shaped> {
  for (let start = 0; start < games.length; start += BATCH_SIZE) {
    const ids = games.slice(start, start + BATCH_SIZE).map(({ id }) => id);
    const ordinary = await db.$queryRaw<GameRow[]>`
      SELECT * FROM games WHERE id = ANY(${ids}::uuid[]) AND "userId" = ${userId}
        AND pg_column_compression(lines) IS NULL AND pg_column_size(lines) < 2000`;
    for (const id of ids) {
      // Null if the player has gone meanwhile, which must not pass for the end of the list.
      const row = ordinary.find((row) => row.id === id) ?? (await db.game.findUnique({ where: { id, userId } }));
      if (!row) throw notSignedIn();
      yield [shape(row)];
    }
  }
}

export async function listGames(
  { db }: Pick<Plumbing, "db">,
  player: Player,
  filter: GameFilter,
): Promise<{ games: Batches<Game>; next: string | null }> {
  const rows = await db.game.findMany({
    where: { userId: player.id, AND: conditionsOf(filter) },
    select: { id: true, playedAt: true },
    orderBy: [{ playedAt: "desc" }, { id: "desc" }],
    take: PAGE_SIZE + 1,
  });
  return {
    games: readInBatches(db, player.id, rows.slice(0, PAGE_SIZE), toGame),
    next: rows.length > PAGE_SIZE ? cursorAfter(rows[PAGE_SIZE - 1]) : null,
  };
}
