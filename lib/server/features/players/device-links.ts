import { randomInt } from "node:crypto";
import { ApiError } from "../../../api/errors";
import type { LinkCode, LinkCodeFate } from "../../../api/players";
import type { Plumbing } from "../../plumbing/plumbing";
import { enforce } from "../../plumbing/rate-limiter";
import { newCode, wrongCode } from "./allowances";
import type { Auth } from "./auth-adapter";
import { lockPlayer, type Player } from "./identify";
import { shortUserAgent } from "./names";
import { absorbGuest, type Keeping } from "./player-data";

type Linking = Keeping & Pick<Plumbing, "limiter"> & { auth: Auth };

/** Crockford's base 32: no letter in it looks like a digit. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH = 8;
const LIFETIME_MS = 10 * 60 * 1000;

const asTyped = (code: string): string =>
  code
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}−]/gu, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");

/** Keyed, because a code is short enough to find from a plain hash. */
const hashCode = ({ auth }: Linking, code: string): string => auth.keyedHash(`device-link:${asTyped(code)}`);

/** A player has one code at a time, so making another cancels one that the wrong person may have seen. */
export async function createDeviceLink(linking: Linking, player: Player): Promise<LinkCode> {
  await enforce(linking.limiter, newCode(player.id));
  const letters = Array.from({ length: CODE_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  const codeHash = hashCode(linking, letters);
  const expiresAt = new Date(Date.now() + LIFETIME_MS);
  await linking.db.$transaction(async (tx) => {
    await lockPlayer(tx, player);
    await tx.deviceLink.deleteMany({ where: { userId: player.id } });
    await tx.deviceLink.create({
      data: { codeHash, userId: player.id, sessionId: player.sessionId, expiresAt },
    });
  });
  return {
    id: codeHash,
    code: `${letters.slice(0, CODE_LENGTH / 2)}-${letters.slice(CODE_LENGTH / 2)}`,
    expiresAt: expiresAt.toISOString(),
  };
}

/** A code that is gone was replaced, or has died with its session. Another player's is gone too, for all that this tells. */
export async function readDeviceLink({ db }: Pick<Plumbing, "db">, player: Player, id: string): Promise<LinkCodeFate> {
  const link = await db.deviceLink.findUnique({ where: { codeHash: id, userId: player.id } });
  if (link?.isUsed) return { status: "used", userAgent: link.userAgent };
  return { status: !link ? "cancelled" : link.expiresAt > new Date() ? "waiting" : "expired", userAgent: null };
}

const badCode = (): ApiError =>
  new ApiError(
    "bad_code",
    "That code is wrong, used, replaced or more than ten minutes old. Make a new one on the other device.",
  );

interface Joiner {
  /** Who the device is signed in as now. */
  player: Player | null;
  address: string;
  userAgent: string | null;
}

/** Spends a code, and gives its player and a session's token. A refusal leaves the code unspent. */
export async function redeemDeviceLink(
  linking: Linking,
  code: string,
  { player, address, userAgent }: Joiner,
): Promise<{ id: string; isGuest: boolean; token: string }> {
  const { db, auth, limiter } = linking;
  await enforce(limiter, wrongCode(address));
  const codeHash = hashCode(linking, code);
  const link = await db.deviceLink.findUnique({
    where: { codeHash, isUsed: false, expiresAt: { gt: new Date() } },
    include: { user: true },
  });
  if (!link) throw badCode();
  const { id, isAnonymous } = link.user;
  if (player && !player.isGuest && player.id !== id)
    throw new ApiError("already_signed_in", "This device is signed in to another account. Sign out first.");
  const browser = userAgent && shortUserAgent(userAgent);
  const spent = await db.deviceLink.updateMany({
    where: { codeHash, isUsed: false },
    data: { isUsed: true, userAgent: browser },
  });
  if (spent.count === 0) throw badCode();

  if (player)
    await absorbGuest(linking, {
      guestId: player.id,
      playerId: id,
      sessionId: player.sessionId,
      keepDevices: isAnonymous,
    });
  const token = await db.$transaction(async (tx) => {
    // The code's player may have been deleted since, or have joined another.
    await lockPlayer(tx, { id }, badCode);
    if (player) await tx.session.deleteMany({ where: { id: player.sessionId } });
    return auth.createSession(tx, { userId: id, ipAddress: address, userAgent: browser });
  });
  await limiter.refund(wrongCode(address));
  return { id, isGuest: isAnonymous, token };
}
