import type { AnswerOf, InputOf } from "../api/endpoints";
import { hasStatus, request } from "./api/request";
import { getClient } from "./client";
import { Failure } from "./failure";
import { hasUnsentMoves } from "./games/saved-game";

/** Changes who this browser is, then fetches that player's games and sends what is waiting. */
async function becoming(change: () => Promise<unknown>): Promise<void> {
  const { sync } = getClient();
  // Sent first, so that no new guest can be made while the cookie is being replaced.
  await sync.send();
  await change();
  await sync.catchUp();
  await sync.send();
}

export const signUp = (body: InputOf<"POST /api/auth/sign-up/email">["body"]): Promise<void> =>
  becoming(() => request("POST /api/auth/sign-up/email", { body }));
export const signIn = (body: InputOf<"POST /api/auth/sign-in/email">["body"]): Promise<void> =>
  becoming(() => request("POST /api/auth/sign-in/email", { body }));
export const joinByCode = (code: string): Promise<void> =>
  becoming(() => request("POST /api/device-links/redeem", { body: { code } }));

export async function createLinkCode(): Promise<AnswerOf<"POST /api/device-links">> {
  await getClient().sync.send();
  return request("POST /api/device-links", {});
}

/** A passkey needs a secure page on a host name. An IP address is not one. */
export const canUsePasskeys = (): boolean => "PublicKeyCredential" in window && !/^[\d.]+$|^\[/.test(location.hostname);

async function withPasskeys(ceremony: "signIn" | "add"): Promise<void> {
  const [{ createAuthClient }, { passkeyClient }] = await Promise.all([
    import("better-auth/client"),
    import("@better-auth/passkey/client"),
  ]);
  const client = createAuthClient({ plugins: [passkeyClient()] });
  const { error } = await (ceremony === "add" ? client.passkey.addPasskey() : client.signIn.passkey());
  if (error) throw new Failure(ceremony === "add" ? "passkey-not-added" : "passkey-not-accepted");
}

export const addPasskey = (): Promise<void> => withPasskeys("add");
export const signInWithPasskey = (): Promise<void> => becoming(() => withPasskeys("signIn"));

export async function carryOnAsNewGuest(): Promise<void> {
  const { sync } = getClient();
  sync.ownership.startAfresh();
  await sync.send();
}

/** Tries once more to send everything, and counts the games that signing out would lose. */
export async function countUnsent(): Promise<number> {
  const { sync, library } = getClient();
  await sync.send();
  return library.all().filter(hasUnsentMoves).length;
}

export async function signOut(): Promise<void> {
  await request("POST /api/auth/sign-out", { body: {} });
  getClient().sync.forgetPlayer();
}

export async function deleteEverything(): Promise<void> {
  await request("DELETE /api/me", {}).catch((error: unknown) => {
    // With nobody signed in, there is still this browser to clear.
    if (!hasStatus(error, 401) || getClient().sync.state.get().player) throw error;
  });
  getClient().sync.forgetPlayer();
}
