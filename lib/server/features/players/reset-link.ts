import { texts } from "../../../messages/t";
import type { Db } from "../../plumbing/database/database";
import type { Mailer } from "../../plumbing/mail";
import { createLinkToken, eraseLinkTokens } from "./auth-adapter";

export const RESET_LINK_SECONDS = 60 * 60;
export const RESET_PAGE = "/account/reset";

/** The path of a page that a mailed link leads to, which opens in the mail's language. */
export const mailedPage = (path: string): string => `${path}?lang=${golfCatalogue.language}`;

export function mailLink(
  mailer: Mailer,
  to: { id: string; email: string },
  letter: "reset" | "confirmation" | "newAddress" | "oldAddress",
  link: string,
  /** The address that the letter is about, where that is not the one that it goes to. */
  email = to.email,
): Promise<void> {
  const expiresAt = new Date(Date.now() + RESET_LINK_SECONDS * 1000);
  const { subject, body } = texts(`mail.${letter}`, { link, email });
  return mailer({ userId: to.id, to: to.email, subject, text: body, expiresAt });
}

/** A reset takes an account back, so it closes every other way in. better-auth ends only the sessions. */
export const closeOtherWaysIn = (db: Db, userId: string): Promise<void> =>
  db.$transaction(async (tx) => {
    await eraseLinkTokens(tx, userId);
    await tx.passkey.deleteMany({ where: { userId } });
    // Again, since a passkey could have signed in meanwhile.
    await tx.session.deleteMany({ where: { userId } });
  });

/** A link for the operator to hand over, or null if no account has this address. Browsers send no server its fragment. */
export async function issueResetLink(db: Db, site: string, email: string): Promise<string | null> {
  const user = await db.user.findUnique({ where: { email: email.trim().toLowerCase(), isAnonymous: false } });
  return user && `${site}${RESET_PAGE}#${await createLinkToken(db, "reset-password", user.id, RESET_LINK_SECONDS)}`;
}
