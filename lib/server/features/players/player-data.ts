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
  /**
   * For a table where that can be too much for one transaction, since the embedded database runs one at a time. It does
   * a part of the work beforehand, and says whether to come again. There is no heir when the player is being deleted.
   */
  lighten?(tx: Transaction, playerId: string, heirId: string | null): Promise<boolean>;
}

/** By the table's name in SQL. `users` itself is seen to here. */
export type PlayerTables = Record<string, PlayerTable>;

export interface Keeping extends Pick<Plumbing, "db"> {
  playerTables: PlayerTables;
}

const REMOVALS_LOCK = 4655;

/** Removals take turns. Each reaches into other players' rows, such as friends' challenges, so two could deadlock. */
export const waitForOtherRemovals = (tx: Transaction): Promise<unknown> =>
  tx.$executeRaw`SELECT pg_advisory_xact_lock(${REMOVALS_LOCK}::int)`;

/**
 * Runs a transaction that holds a player and any heir: it waits for saves under way, and holds back later ones.
 * Gives null, with nothing done, if either has gone.
 */
const holding = <Result>(
  db: Db,
  playerId: string,
  heirId: string | null,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result | null> =>
  db.$transaction(async (tx) => {
    await waitForOtherRemovals(tx);
    const ids = heirId === null ? [playerId] : [playerId, heirId];
    const locked = await tx.$queryRaw<unknown[]>`
      SELECT id FROM users WHERE id = ANY(${ids}::text[]) ORDER BY id FOR UPDATE`;
    return locked.length === ids.length ? work(tx) : null;
  });

/** Erases a player, after `last` and in one transaction with it. Says whether the player was still there. */
async function removePlayer(
  { db, playerTables }: Keeping,
  id: string,
  heirId: string | null,
  last: (tx: Transaction) => Promise<void> = async () => {},
): Promise<boolean> {
  const tables = Object.values(playerTables);
  for (const { lighten } of tables) while (lighten && (await holding(db, id, heirId, (tx) => lighten(tx, id, heirId))));
  const removed = await holding(db, id, heirId, async (tx) => {
    await last(tx);
    for (const { erase } of tables) if (erase !== "by foreign key") await erase(tx, id);
    return tx.user.deleteMany({ where: { id } });
  });
  return removed !== null;
}

/** The guests whose games were copied to a player, and who have not been seen since, go first. */
async function deleteWithLostGuests(keeping: Keeping, id: string): Promise<boolean> {
  for (const guest of await keeping.db.user.findMany({ where: { copiedToId: id }, select: { id: true } }))
    await deleteWithLostGuests(keeping, guest.id);
  return removePlayer(keeping, id, null);
}

export async function deletePlayer(keeping: Keeping, { id }: Player): Promise<void> {
  // A guest that has just been absorbed must not be told that its games are gone.
  if (!(await deleteWithLostGuests(keeping, id))) throw notSignedIn();
}

/** A guest's fresh start must not put an account's own games out of its statistics. */
const mergeProfiles = (db: Db, { guestId, playerId }: Absorbing): Promise<number> => db.$executeRaw`
  UPDATE users SET
    "statsFrom" = coalesce(users."statsFrom", CASE WHEN NOT EXISTS (
      SELECT FROM games WHERE "userId" = users.id AND "createdAt" <= guest."statsFrom") THEN guest."statsFrom" END),
    nickname = coalesce(users.nickname, guest.nickname), nameless = users.nameless OR guest.nameless,
    "nameHidden" = users."nameHidden" OR guest."nameHidden"
  FROM users guest WHERE users.id = ${playerId} AND guest.id = ${guestId} AND guest."isAnonymous"`;

/** Hands everything of a guest's to another player, and deletes the guest. Doing it again finishes what was cut short. */
export async function absorbGuest(keeping: Keeping, absorbing: Absorbing): Promise<void> {
  const { guestId, playerId } = absorbing;
  if (guestId === playerId || (await mergeProfiles(keeping.db, absorbing)) === 0) return;
  await removePlayer(keeping, guestId, playerId, async (tx) => {
    await tx.user.updateMany({ where: { copiedToId: guestId }, data: { copiedToId: playerId } });
    for (const { merge } of Object.values(keeping.playerTables)) if (merge !== "dropped") await merge(tx, absorbing);
  });
}

interface PlayerData {
  player: { id: string; isGuest: boolean; [field: string]: unknown };
  games: Batches<unknown>;
  [part: string]: unknown;
}

/** Everything held on a player. The lists are not read until they are sent. */
export async function exportPlayer({ db, playerTables }: Keeping, { id }: Player): Promise<PlayerData> {
  const { isAnonymous, email, ...profile } = await db.user.findUniqueOrThrow({
    where: { id },
    omit: { copiedToId: true },
  });
  const lists = Object.values(playerTables).flatMap(({ export: list }) =>
    list === "withheld" ? [] : [[list.as, list.read(db, id)]],
  );
  return {
    exportedAt: new Date().toISOString(),
    player: { ...profile, isGuest: isAnonymous, email: isAnonymous ? null : email },
    ...Object.fromEntries(lists),
  };
}
