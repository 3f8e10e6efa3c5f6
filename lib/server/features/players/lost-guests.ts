// When a guest's cookie is lost, its device copies the games to the next player there, and nobody can reach the
// originals again. The guest is then tied to that player, and deleted along with them unless it is seen first.
import type { Plumbing } from "../../plumbing/plumbing";
import type { Auth } from "./auth-adapter";

/**
 * What a guest's device keeps beside its games, to show later that it was that guest's. It holds only while its session
 * does, so a device that was signed out from elsewhere proves nothing.
 */
export const proofFor = (auth: Auth, { id, sessionId }: { id: string; sessionId: string }): string =>
  auth.keyedHash(`guest-device:${id}:${sessionId}`);

export async function noteCopy(
  { db, auth }: Pick<Plumbing, "db"> & { auth: Auth },
  { id, proof }: { id: string; proof: string },
  heirId: string,
): Promise<void> {
  if (id === heirId) return;
  const sessions = await db.session.findMany({ where: { user: { id, isAnonymous: true } }, select: { id: true } });
  // Compared as keyed digests, whose timing tells a caller nothing.
  const given = auth.keyedHash(proof);
  if (sessions.some(({ id: sessionId }) => auth.keyedHash(proofFor(auth, { id, sessionId })) === given))
    await db.user.updateMany({ where: { id }, data: { copiedToId: heirId } });
}

/** A guest that makes a request still has a device. */
export async function noteSeen({ sql }: Pick<Plumbing, "sql">, sessionToken: string | null): Promise<void> {
  if (sessionToken === null) return;
  await sql.query(
    `UPDATE users SET "copiedToId" = NULL
     WHERE id = (SELECT "userId" FROM sessions WHERE token = $1) AND "copiedToId" IS NOT NULL`,
    [sessionToken],
  );
}
