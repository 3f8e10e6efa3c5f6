import type { PlayerTables } from "../players/player-data";
import { toGame } from "./game-row";

export const GAME_TABLES: PlayerTables = {
  games: {
    merge: (tx, { guestId, playerId }) =>
      tx.game.updateMany({ where: { userId: guestId }, data: { userId: playerId } }),
    export: {
      as: "games",
      async *read(db, userId) {
        const games = await db.game.findMany({ where: { userId }, orderBy: { createdAt: "asc" } });
        yield games.map((game) => ({ ...toGame(game), createdAt: game.createdAt, wonAt: game.wonAt }));
      },
    },
    erase: "by foreign key",
  },
};
