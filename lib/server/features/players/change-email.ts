import { ApiError } from "../../../api/errors";
import type { EmailChange } from "../../../api/players";
import type { Db } from "../../plumbing/database/database";
import type { Plumbing } from "../../plumbing/plumbing";
import { enforce } from "../../plumbing/rate-limiter";
import { accountStorage, newAddress, passwordGuess } from "./allowances";
import { type Auth, createLinkToken, eraseLinkTokens, liveLinkToken, spendLinkToken } from "./auth-adapter";
import type { Player } from "./identify";
import { mailedPage, mailLink, RESET_LINK_SECONDS } from "./reset-link";

type Changing = Pick<Plumbing, "db" | "limiter" | "mailer" | "origins"> & { auth: Auth };

const PURPOSE = "change-email";
const UNIQUE_FAILED = "P2002";

const emailTaken = (): ApiError => new ApiError("email_taken", "That address already has an account.");

const addressIn = (token: string): string => Buffer.from(token.split(".")[1], "base64url").toString();

/** Enough of an address for its owner to know it by. */
const masked = (email: string): string => `${email[0]}…${email.slice(email.lastIndexOf("@"))}`;

/** Links sent to the old address die with it: it may have been a stranger's. */
async function setEmail(db: Db, id: string, email: string, emailVerified: boolean): Promise<void> {
  await db
    .$transaction(async (tx) => {
      await tx.user.update({ where: { id }, data: { email, emailVerified } });
      await eraseLinkTokens(tx, id);
    })
    .catch((error: { code?: string }) => Promise.reject(error.code === UNIQUE_FAILED ? emailTaken() : error));
}

export async function changeEmail(
  { db, auth, limiter, mailer, origins }: Changing,
  { id, isGuest }: Player,
  { email, password }: { email: string; password: string },
  address: string,
): Promise<{ email: string; changed: boolean }> {
  if (isGuest) throw new ApiError("not_an_account", "A guest has no address. Sign up first.");
  const guess = passwordGuess(auth.keyedHash(id), address, false);
  await enforce(limiter, ...guess);
  if (!(await auth.isPasswordOf(db, id, password))) throw new ApiError("wrong_password", "That is not the password.");
  await limiter.refund(...guess);
  await enforce(limiter, newAddress(id), accountStorage(address, 1));
  if (await db.user.count({ where: { email } })) throw emailTaken();

  if (!mailer) {
    await setEmail(db, id, email, false);
    return { email, changed: true };
  }
  // The address is part of the token, so it is stored only as long as the link lives. The latest link alone works.
  const token = await db.$transaction(async (tx) => {
    await eraseLinkTokens(tx, id, PURPOSE);
    return createLinkToken(tx, PURPOSE, id, RESET_LINK_SECONDS, `.${Buffer.from(email).toString("base64url")}`);
  });
  await mailLink(mailer, { id, email }, "newAddress", `${origins.site}${mailedPage("/account/address")}#${token}`);
  // An address that was never confirmed may be a stranger's, who must not learn the new one.
  const old = await db.user.findUniqueOrThrow({ where: { id } });
  const page = origins.site + mailedPage("/account");
  await mailLink(mailer, old, "oldAddress", page, old.emailVerified ? email : masked(email));
  return { email, changed: false };
}

export async function readEmailChange({ db }: Pick<Plumbing, "db">, { id }: Player): Promise<EmailChange> {
  const link = await liveLinkToken(db, PURPOSE, id);
  return { pending: link && { email: addressIn(link.token), expiresAt: link.expiresAt.toISOString() } };
}

export async function cancelEmailChange({ db }: Pick<Plumbing, "db">, { id }: Player): Promise<EmailChange> {
  await eraseLinkTokens(db, id, PURPOSE);
  return { pending: null };
}

export async function confirmEmail({ db }: Pick<Plumbing, "db">, token: string): Promise<{ email: string }> {
  const id = await spendLinkToken(db, PURPOSE, token);
  if (!id) throw new ApiError("bad_token", "This link is incomplete, used, replaced or more than an hour old.");
  const email = addressIn(token);
  await setEmail(db, id, email, true);
  return { email };
}
