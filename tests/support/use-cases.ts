import { randomUUID } from "node:crypto";
import { PGlite } from "@electric-sql/pglite";
import { games } from "@/lib/api/games";
import { listGames } from "@/lib/server/features/games/read-games";
import { saveGame } from "@/lib/server/features/games/save-game";
import type { Player } from "@/lib/server/features/players/identify";
import { setNickname } from "@/lib/server/features/players/nicknames";
import { exportPlayer, type Keeping } from "@/lib/server/features/players/player-data";
import { type Db, openDatabase } from "@/lib/server/plumbing/database/database";
import { openGate } from "@/lib/server/plumbing/database/gate";
import { runningPostgres } from "@/lib/server/plumbing/database/postgres";
import { jsonAnswer } from "@/lib/server/plumbing/http/json-answer";
import { NO_LIMITS } from "@/lib/server/plumbing/rate-limiter";
import { GAME_KINDS } from "@/lib/server/registry";
import { createDatabase } from "./postgres";

/** A database with no tables: on the given server, or else embedded, in `folder` or in memory. */
export async function startEmptyPostgres(serverUrl: string | undefined, folder?: string) {
  if (serverUrl) return runningPostgres(await createDatabase(serverUrl));
  const backend = await PGlite.create(folder);
  const gate = await openGate(backend);
  return { url: gate.url, stop: () => gate.close().then(() => backend.close()) };
}

/** The same, migrated, for calling use cases in this process. */
export const openTestDatabase = async (serverUrl: string | undefined, folder?: string) =>
  openDatabase(await startEmptyPostgres(serverUrl, folder));

/** A guest, or an account if given a name. */
export async function createPlayer(db: Db, name?: string): Promise<Player> {
  const id = randomUUID();
  await db.user.create({
    data: { id, name: name ?? "Guest", email: `${id}@example.com`, isAnonymous: name === undefined },
  });
  return { id, isGuest: name === undefined, sessionId: "none" };
}

/** The ids of many new guests. */
export async function createCrowd(db: Db, size: number): Promise<string[]> {
  const ids = Array.from({ length: size }, () => randomUUID());
  await db.user.createMany({
    data: ids.map((id) => ({ id, name: "Guest", email: `${id}@example.com`, isAnonymous: true })),
  });
  return ids;
}

export async function namedGuest(db: Db, nickname: string): Promise<Player> {
  const guest = await createPlayer(db);
  await setNickname({ db }, guest, nickname);
  return guest;
}

/** A player's export, as it is sent. */
export const exported = async (keeping: Keeping, player: Player) =>
  (await jsonAnswer(await exportPlayer(keeping, player), { headers: new Headers() })).json();

/** Saves as the route does, from a body as a client would send it. */
export const saveBody = (db: Db, player: Player, id: string, body: unknown) =>
  saveGame({ db, kinds: GAME_KINDS, limiter: NO_LIMITS }, player, id, games.save.body.parse(body), "");

/** Lists as the route does, with the batches joined. */
export async function listPage(db: Db, player: Player, query: unknown) {
  const page = await listGames({ db }, player, games.list.query.parse(query));
  const listed = [];
  for await (const batch of page.games) listed.push(...batch);
  return { ...page, games: listed };
}
