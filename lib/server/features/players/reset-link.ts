import type { Db } from "../../plumbing/database/database";
import { createResetToken } from "./auth-adapter";

export const RESET_LINK_SECONDS = 60 * 60;

/** The token is in the fragment, which browsers send to no server. */
export const resetLink = (site: string, token: string): string => `${site}/account/reset#${token}`;

/** A link for the operator to hand over, or null if no account has this address. */
export async function issueResetLink(db: Db, site: string, email: string): Promise<string | null> {
  const user = await db.user.findUnique({ where: { email: email.trim().toLowerCase(), isAnonymous: false } });
  return user && resetLink(site, await createResetToken(db, user.id, RESET_LINK_SECONDS));
}
