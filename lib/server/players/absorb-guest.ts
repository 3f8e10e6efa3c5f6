import type { Transaction } from "../database/database";

interface Absorbing {
  guestId: string;
  playerId: string;
  /** The session that this is being done from, which a new one replaces. */
  sessionId: string;
  /** Whether the guest's other devices become the player's. If not, they must sign in. */
  keepDevices: boolean;
}

/** Hands everything of a guest's to another player, and deletes the guest. Doing it again does nothing. */
export async function absorbGuest(
  tx: Transaction,
  { guestId, playerId, sessionId, keepDevices }: Absorbing,
): Promise<void> {
  // Waits for saves under way and holds back later ones, so that none is deleted along with the guest.
  const locked = await tx.$queryRaw<{ id: string; isAnonymous: boolean }[]>`
    SELECT id, "isAnonymous" FROM users WHERE id IN (${guestId}, ${playerId}) ORDER BY id FOR UPDATE`;
  if (locked.length < 2 || !locked.some(({ id, isAnonymous }) => id === guestId && isAnonymous)) return;

  // Where both have tried the same daily, the earlier attempt stands.
  await tx.$executeRaw`
    DELETE FROM attempts later USING attempts earlier
    WHERE later."userId" IN (${guestId}, ${playerId}) AND earlier."userId" IN (${guestId}, ${playerId})
      AND later.rules = earlier.rules AND later.date = earlier.date
      AND (later."startedAt", later."gameId") > (earlier."startedAt", earlier."gameId")`;

  const handOver = { where: { userId: guestId }, data: { userId: playerId } };
  await tx.attempt.updateMany(handOver);
  await tx.game.updateMany(handOver);
  if (keepDevices) await tx.session.updateMany({ ...handOver, where: { userId: guestId, id: { not: sessionId } } });
  await tx.user.delete({ where: { id: guestId } });
}
