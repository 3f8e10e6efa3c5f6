// Cookies signed with one secret are worthless under another, and a guest has nothing else. So the database keeps a
// digest of the secret that it was last served with, which goes wherever a backup does.
import { scrypt } from "node:crypto";
import { promisify } from "node:util";
import type { Db } from "./database/database";

/** Slow on purpose, since an operator may choose a secret that can be guessed. */
const digestOf = async (secret: string): Promise<string> =>
  ((await promisify(scrypt)(secret, "golf-solitaire secret check", 16)) as Buffer).toString("base64url");

/** Whether the database was last served with this secret, or null if it does not say. */
export async function wasServedWith(db: Db, secret: string): Promise<boolean | null> {
  const check = await db.secretCheck.findFirst();
  return check && check.digest === (await digestOf(secret));
}

/** Records the secret in use. If it has changed, gives what the operator must be told. */
export async function noteSecret(db: Db, secret: string): Promise<string | null> {
  const digest = await digestOf(secret);
  const check = await db.secretCheck.findFirst();
  if (!check) await db.secretCheck.createMany({ data: { digest }, skipDuplicates: true });
  if (!check || check.digest === digest) return null;
  await db.secretCheck.updateMany({ data: { digest, formerDigest: check.digest } });
  return check.formerDigest === digest
    ? "The site is back on its earlier secret, so the cookies signed with that one work again."
    : "Warning: the site has a different secret from the one that this database, or the backup that it came from, was " +
        "last served with. Everyone is signed out, and guests cannot reach their games. To mend that, start it again " +
        "with the old secret as GOLF_SECRET.";
}
