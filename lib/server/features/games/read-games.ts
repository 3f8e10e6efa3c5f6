import { join, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { ApiError } from "../../../api/errors";
import { type Game, type GameFilter, gameId } from "../../../api/games";
import { holeGameId, HOLES } from "../../../engine/round";
import type { Db } from "../../plumbing/database/database";
import type { Batches } from "../../plumbing/http/json-answer";
import type { Plumbing } from "../../plumbing/plumbing";
import { notSignedIn, type Player } from "../players/identify";
import { type GameRow, noSuchGame, toGame } from "./game-row";

const PAGE_SIZE = 20;
const BATCH_SIZE = 50;

const cursorAfter = ({ playedAt, id }: Pick<GameRow, "id" | "playedAt">): string => `${playedAt.getTime()}_${id}`;

function gamesAfter(cursor: string): Sql {
  const [, time, id] = /^(\d{1,14})_(.+)$/.exec(cursor) ?? [];
  if (!gameId.safeParse(id).success) throw new ApiError("bad_request", "cursor: must be the `next` of an earlier page");
  const playedAt = new Date(Number(time));
  return sql`("playedAt", id) < (${playedAt}::timestamptz, ${id}::uuid)`;
}

/** The holes of the round that the row named `games` is in. Their ids differ from the round's only in the last digit. */
const HOLES_OF_ROUND = sql`games holes WHERE holes."userId" = games."userId" AND holes."roundId" = games."roundId"
  AND holes.id BETWEEN games."roundId" AND (left(games."roundId"::text, -1) || '9')::uuid`;
const IS_LATEST_HOLE = sql`id = (SELECT id FROM ${HOLES_OF_ROUND} ORDER BY "playedAt" DESC, id DESC LIMIT 1)`;
const IS_ROUND_OVER = sql`(SELECT count("holeScore") FROM ${HOLES_OF_ROUND}) = ${HOLES}::int`;

function conditionsOf({ cursor, status, rules, round, daily, course, rounds }: GameFilter): Sql[] {
  const isOver =
    rounds === "whole" ? sql`CASE WHEN "roundId" IS NULL THEN finished ELSE ${IS_ROUND_OVER} END` : sql`finished`;
  return [
    cursor !== undefined && gamesAfter(cursor),
    rounds === "whole" && sql`("roundId" IS NULL OR ${IS_LATEST_HOLE})`,
    status && sql`${isOver} = ${status === "finished"}::boolean`,
    rules && sql`rules = ${rules}::"Rules"`,
    round && sql`"roundId" = ${round}::uuid AND id BETWEEN ${round}::uuid AND ${holeGameId(round, HOLES)}::uuid`,
    daily && sql`daily = ${daily}::text::date`,
    course && (course === "any" ? sql`course IS NOT NULL` : sql`course = ${course}`),
  ].filter((condition) => !!condition);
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
  const conditions = join([sql`"userId" = ${player.id}`, ...conditionsOf(filter)], " AND ");
  const rows = await db.$queryRaw<Pick<GameRow, "id" | "playedAt">[]>`
    SELECT id, "playedAt" FROM games WHERE ${conditions} ORDER BY "playedAt" DESC, id DESC LIMIT ${PAGE_SIZE + 1}::int`;
  return {
    games: readInBatches(db, player.id, rows.slice(0, PAGE_SIZE), toGame),
    next: rows.length > PAGE_SIZE ? cursorAfter(rows[PAGE_SIZE - 1]) : null,
  };
}
