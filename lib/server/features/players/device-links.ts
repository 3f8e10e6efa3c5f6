import { randomInt } from "node:crypto";
import { ApiError } from "../../../api/errors";
import type { Plumbing } from "../../plumbing/plumbing";
import { enforce } from "../../plumbing/rate-limiter";
import { newCode, wrongCode } from "./allowances";
import type { Auth } from "./auth-adapter";
import type { Player } from "./identify";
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

export async function createDeviceLink(linking: Linking, player: Player): Promise<{ code: string; expiresAt: string }> {
  await enforce(linking.limiter, newCode(player.id));
  const letters = Array.from({ length: CODE_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  const expiresAt = new Date(Date.now() + LIFETIME_MS);
  await linking.db.deviceLink.create({
    data: { codeHash: hashCode(linking, letters), userId: player.id, sessionId: player.sessionId, expiresAt },
  });
  return {
    code: `${letters.slice(0, CODE_LENGTH / 2)}-${letters.slice(CODE_LENGTH / 2)}`,
    expiresAt: expiresAt.toISOString(),
  };
}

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
  const { db, auth, limiter, playerTables } = linking;
  await enforce(limiter, wrongCode(address));
  const codeHash = hashCode(linking, code);

  const joined = await db.$transaction(async (tx) => {
    const link = await tx.deviceLink.findUnique({
      where: { codeHash, expiresAt: { gt: new Date() } },
      include: { user: true },
    });
    if (!link || (await tx.deviceLink.deleteMany({ where: { codeHash } })).count === 0) {
      throw new ApiError(
        "bad_code",
        "That code is wrong, used or more than ten minutes old. Make a new one on the other device.",
      );
    }
    const { user } = link;
    if (player?.id === user.id) await tx.session.deleteMany({ where: { id: player.sessionId } });
    else if (player?.isGuest)
      await absorbGuest(tx, playerTables, {
        guestId: player.id,
        playerId: user.id,
        sessionId: player.sessionId,
        keepDevices: user.isAnonymous,
      });
    else if (player)
      throw new ApiError("already_signed_in", "This device is signed in to another account. Sign out first.");
    const token = await auth.createSession(tx, {
      userId: user.id,
      ipAddress: address,
      userAgent: userAgent && shortUserAgent(userAgent),
    });
    return { id: user.id, isGuest: user.isAnonymous, token };
  });
  await limiter.refund(wrongCode(address));
  return joined;
}
