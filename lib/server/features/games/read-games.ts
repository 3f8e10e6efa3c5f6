import { ApiError } from "../../../api/errors";
import { type Game, type GameFilter, gameId, type GamePage } from "../../../api/games";
import { formatCourse, HOLE_NUMBERS, holeGameId } from "../../../engine/round";
import type { Prisma } from "../../plumbing/database/generated/client";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";
import { type GameRow, noSuchGame, toGame } from "./game-row";

const PAGE_SIZE = 20;

const cursorAfter = ({ updatedAt, id }: GameRow): string => `${updatedAt.getTime()}_${id}`;

function gamesAfter(cursor: string): Prisma.GameWhereInput {
  const [, time, id] = /^(\d{1,14})_(.+)$/.exec(cursor) ?? [];
  if (!gameId.safeParse(id).success) throw new ApiError("bad_request", "cursor: must be the `next` of an earlier page");
  const updatedAt = new Date(Number(time));
  // The outer bound lets the index start at the cursor.
  return { updatedAt: { lte: updatedAt }, OR: [{ updatedAt: { lt: updatedAt } }, { id: { lt: id } }] };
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

export async function listGames({ db }: Pick<Plumbing, "db">, player: Player, filter: GameFilter): Promise<GamePage> {
  const rows = await db.game.findMany({
    where: { userId: player.id, AND: conditionsOf(filter) },
    orderBy: [{ updatedAt: "desc" }, { id: "desc" }],
    take: PAGE_SIZE + 1,
  });
  return {
    games: rows.slice(0, PAGE_SIZE).map(toGame),
    next: rows.length > PAGE_SIZE ? cursorAfter(rows[PAGE_SIZE - 1]) : null,
  };
}
