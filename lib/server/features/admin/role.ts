import { ApiError } from "../../../api/errors";
import type { Db } from "../../plumbing/database/database";
import { audit, COMMAND_LINE } from "../audit/audit";
import type { Player } from "../players/identify";

/** Asks the database every time, so that revoking takes effect at once on every server. */
export const hasAdminRole = async (db: Db, { id }: Player): Promise<boolean> =>
  (await db.user.count({ where: { id, isAdmin: true } })) > 0;

export async function requireAdmin(db: Db, player: Player): Promise<void> {
  if (!(await hasAdminRole(db, player))) throw new ApiError("not_admin", "This account is not an admin.");
}

/** For the command line alone: no route leads here. Gives false if no account has the address. */
export function setAdmin(db: Db, email: string, isAdmin: boolean): Promise<boolean> {
  return db.$transaction(async (tx) => {
    const [user] = await tx.user.updateManyAndReturn({
      where: { email: email.trim().toLowerCase(), isAnonymous: false },
      data: { isAdmin },
    });
    if (user) await audit(tx, COMMAND_LINE, isAdmin ? "admin granted" : "admin revoked", { subjectId: user.id });
    return user !== undefined;
  });
}
