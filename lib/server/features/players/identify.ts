import { ApiError } from "../../../api/errors";
import type { Transaction } from "../../plumbing/database/database";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Auth } from "./auth-adapter";
import { noteSeen } from "./lost-guests";

export interface Player {
  id: string;
  isGuest: boolean;
  sessionId: string;
}

const FIND_SESSION = `
  SELECT users.id, users."isAnonymous" AS "isGuest", sessions.id AS "sessionId"
  FROM sessions JOIN users ON users.id = sessions."userId"
  WHERE token = $1 AND "expiresAt" > now() + make_interval(secs => $2) AND "copiedToId" IS NULL`;

export const notSignedIn = (): ApiError =>
  new ApiError("not_signed_in", "Sign in first, as a guest or with an account.");

/** The player whose cookie a request carries, if any. When that cookie is renewed, the new one goes into `answer`. */
export async function identifyPlayer(
  { auth, sql }: Pick<Plumbing, "sql"> & { auth: Auth },
  request: Headers,
  answer: Headers,
): Promise<Player | null> {
  const token = auth.sessionToken(request);
  if (token === null) return null;
  // better-auth's own look-up costs several times this one, so it is kept for a session that needs a write.
  const [recent] = (await sql.query<Player>(FIND_SESSION, [token, auth.renewalSeconds])).rows;
  if (recent) return recent;

  await noteSeen({ sql }, token);
  const signedIn = await auth.renewSession(request);
  if (!signedIn) return null;
  for (const cookie of signedIn.cookies) answer.append("set-cookie", cookie);
  return { id: signedIn.user.id, isGuest: signedIn.user.isAnonymous === true, sessionId: signedIn.session.id };
}

/** False if the database cannot say. */
export const isDeleted = ({ db }: Pick<Plumbing, "db">, { id }: Player): Promise<boolean> =>
  db.user.count({ where: { id } }).then(
    (count) => count === 0,
    () => false,
  );

/** Until the transaction ends, the player cannot be absorbed or deleted, and others who lock it wait. Saves do not. */
export async function lockPlayer(tx: Transaction, { id }: Pick<Player, "id">, whenGone = notSignedIn): Promise<void> {
  const locked = await tx.$queryRaw<unknown[]>`SELECT id FROM users WHERE id = ${id} FOR NO KEY UPDATE`;
  if (locked.length === 0) throw whenGone();
}
