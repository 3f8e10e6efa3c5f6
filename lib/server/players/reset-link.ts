import { randomBytes, randomUUID } from "node:crypto";
import type { Db } from "../database/database";

export const RESET_LINK_SECONDS = 60 * 60;

/** The token is in the fragment, which browsers send to no server. */
export const resetLink = (site: string, token: string): string => `${site}/account/reset#${token}`;

/** A link for the operator to hand over, or null if no account has this address. */
export async function issueResetLink(db: Db, site: string, email: string): Promise<string | null> {
  const user = await db.user.findUnique({ where: { email: email.trim().toLowerCase(), isAnonymous: false } });
  if (!user) return null;
  const token = randomBytes(24).toString("base64url");
  // The same row that better-auth writes when it mails a link.
  const expiresAt = new Date(Date.now() + RESET_LINK_SECONDS * 1000);
  await db.verification.create({
    data: { id: randomUUID(), identifier: `reset-password:${token}`, value: user.id, expiresAt },
  });
  return resetLink(site, token);
}
