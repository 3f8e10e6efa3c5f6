import type { Db, Transaction } from "../../plumbing/database/database";
import type { Batches } from "../../plumbing/http/json-answer";
import type { Plumbing } from "../../plumbing/plumbing";
import { notSignedIn, type Player } from "./identify";

interface Absorbing {
  guestId: string;
  playerId: string;
  /** The session that this is being done from, which a new one replaces. */
  sessionId: string;
  /** Whether the guest's other devices become the player's. If not, they must sign in. */
  keepDevices: boolean;
}

/** What becomes of a player's rows in one table. Each part must be answered, so that none is overlooked. */
interface PlayerTable {
  /** When a guest joins another player. What is not handed over is erased with the guest. */
  merge: "dropped" | ((tx: Transaction, absorbing: Absorbing) => Promise<unknown>);
  /** A list in the export, read in batches. Secrets that would let a reader sign in are withheld. */
  export: "withheld" | { as: string; read(db: Db, playerId: string): Batches<unknown> };
  erase: "by foreign key" | ((tx: Transaction, playerId: string) => Promise<unknown>);
}

/** By the table's name in SQL. `users` itself is seen to here. */
export type PlayerTables = Record<string, PlayerTable>;

export interface Keeping extends Pick<Plumbing, "db"> {
  playerTables: PlayerTables;
}

async function erasePlayer(tx: Transaction, tables: PlayerTables, id: string): Promise<void> {
  for (const { erase } of Object.values(tables)) if (erase !== "by foreign key") await erase(tx, id);
  await tx.user.deleteMany({ where: { id } });
}

export const deletePlayer = ({ db, playerTables }: Keeping, { id }: Player): Promise<void> =>
  db.$transaction(async (tx) => {
    // A guest that has just been absorbed must not be told that its games are gone.
    const locked = await tx.$queryRaw<unknown[]>`SELECT id FROM users WHERE id = ${id} FOR UPDATE`;
    if (locked.length === 0) throw notSignedIn();
    await erasePlayer(tx, playerTables, id);
  });

/** Hands everything of a guest's to another player, and deletes the guest. Doing it again does nothing. */
export async function absorbGuest(tx: Transaction, tables: PlayerTables, absorbing: Absorbing): Promise<void> {
  const { guestId, playerId } = absorbing;
  // Waits for saves under way and holds back later ones, so that none is deleted along with the guest.
  const locked = await tx.$queryRaw<{ id: string; isAnonymous: boolean }[]>`
    SELECT id, "isAnonymous" FROM users WHERE id IN (${guestId}, ${playerId}) ORDER BY id FOR UPDATE`;
  if (locked.length < 2 || !locked.some(({ id, isAnonymous }) => id === guestId && isAnonymous)) return;

  // A guest's fresh start must not put an account's own games out of its statistics.
  await tx.$executeRaw`
    UPDATE users SET
      "statsFrom" = coalesce(users."statsFrom", CASE WHEN NOT EXISTS (
        SELECT FROM games WHERE "userId" = users.id AND "createdAt" <= guest."statsFrom") THEN guest."statsFrom" END),
      nickname = coalesce(users.nickname, guest.nickname), "nameHidden" = users."nameHidden" OR guest."nameHidden"
    FROM users guest WHERE users.id = ${playerId} AND guest.id = ${guestId}`;
  for (const { merge } of Object.values(tables)) if (merge !== "dropped") await merge(tx, absorbing);
  await erasePlayer(tx, tables, guestId);
}

interface PlayerData {
  player: { id: string; isGuest: boolean; [field: string]: unknown };
  games: Batches<unknown>;
  [part: string]: unknown;
}

/** Everything held on a player. The lists are not read until they are sent. */
export async function exportPlayer({ db, playerTables }: Keeping, { id }: Player): Promise<PlayerData> {
  const { isAnonymous, email, ...profile } = await db.user.findUniqueOrThrow({ where: { id } });
  const lists = Object.values(playerTables).flatMap(({ export: list }) =>
    list === "withheld" ? [] : [[list.as, list.read(db, id)]],
  );
  return {
    exportedAt: new Date().toISOString(),
    player: { ...profile, isGuest: isAnonymous, email: isAnonymous ? null : email },
    ...Object.fromEntries(lists),
  };
}
