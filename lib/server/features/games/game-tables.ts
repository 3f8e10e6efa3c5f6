import type { Db, Transaction } from "../../plumbing/database/database";
import { pagesOf } from "../../plumbing/database/pages";
import type { Batches } from "../../plumbing/http/json-answer";
import type { PlayerTables } from "../players/player-data";
import { type GameRow, toGame } from "./game-row";
import { readInBatches } from "./read-games";

const IDS_PER_PAGE = 2000;
const GAMES_PER_STEP = 200;

async function* exportGames(db: Db, userId: string): Batches<unknown> {
  const pages = pagesOf<Pick<GameRow, "id">>(IDS_PER_PAGE, (take, last) =>
    db.game.findMany({
      where: { userId },
      select: { id: true },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
      ...(last && { cursor: last, skip: 1 }),
      take,
    }),
  );
  for await (const page of pages)
    yield* readInBatches(db, userId, page, (row) => ({
      ...toGame(row),
      createdAt: row.createdAt,
      startedAt: row.startedAt,
      wonAt: row.wonAt,
    }));
}

/** Oldest first. The latest may be in play on another device, so they change hands only as the player does. */
async function passOnOldGames(tx: Transaction, userId: string, heirId: string | null): Promise<boolean> {
  const oldest = await tx.game.findMany({
    where: { userId },
    select: { id: true },
    orderBy: [{ playedAt: "asc" }, { id: "asc" }],
    take: 2 * GAMES_PER_STEP,
  });
  if (oldest.length < 2 * GAMES_PER_STEP) return false;
  const where = { id: { in: oldest.slice(0, GAMES_PER_STEP).map(({ id }) => id) } };
  await (heirId === null ? tx.game.deleteMany({ where }) : tx.game.updateMany({ where, data: { userId: heirId } }));
  return true;
}

export const GAME_TABLES: PlayerTables = {
  games: {
    merge: (tx, { guestId, playerId }) =>
      tx.game.updateMany({ where: { userId: guestId }, data: { userId: playerId } }),
    export: { as: "games", read: exportGames },
    erase: "by foreign key",
    lighten: passOnOldGames,
  },
};
