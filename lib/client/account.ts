import type { AnswerOf, InputOf } from "../api/endpoints";
import { request, type Requester, RequestError } from "./api/request";
import { type Client, getClient } from "./client";
import { Failure } from "./failure";
import type { Identity } from "./games/ownership";
import { hasUnsentMoves } from "./games/saved-game";

const LAST_SAVE_MS = 1500;

/** The games that clearing this device would lose. */
export interface Unsent {
  own: number;
  /** Those of other players who were signed in here. */
  setAside: number;
}

/** Everything that changes who this browser is. */
export class Account {
  constructor(
    private readonly client: Pick<Client, "library" | "sync">,
    private readonly request: Requester,
  ) {}

  signUp(body: InputOf<"POST /api/auth/sign-up/email">["body"]): Promise<void> {
    return this.client.sync.changePlayer(() => this.request("POST /api/auth/sign-up/email", { body }));
  }

  signIn(body: InputOf<"POST /api/auth/sign-in/email">["body"]): Promise<void> {
    return this.client.sync.changePlayer(() => this.request("POST /api/auth/sign-in/email", { body }));
  }

  signInWithPasskey(): Promise<void> {
    return this.client.sync.changePlayer(() => withPasskeys("signIn"));
  }

  joinByCode(code: string): Promise<void> {
    return this.client.sync.changePlayer(() => this.request("POST /api/device-links/redeem", { body: { code } }));
  }

  carryOnAsNewGuest(): Promise<void> {
    return this.client.sync.changePlayer((server) => server.signInAsGuest());
  }

  /** The present player, who is a new guest if there was none. A device that has been signed out must choose first. */
  async becomePlayer(): Promise<Identity> {
    const { sync } = this.client;
    if (!sync.state.get().player) await sync.catchUp();
    if (sync.state.get().trouble === "signed-out") throw new RequestError(401);
    if (sync.state.get().player === null) await this.carryOnAsNewGuest();
    const { player } = sync.state.get();
    if (!player) throw new RequestError(0);
    return player;
  }

  async createLinkCode(as: string): Promise<AnswerOf<"POST /api/device-links">> {
    await this.client.sync.send();
    return this.request("POST /api/device-links", { as });
  }

  unsent(): Unsent {
    const { library, sync } = this.client;
    return { own: library.all().filter(hasUnsentMoves).length, setAside: sync.ownership.setAside().length };
  }

  /** Gives a good connection the time to save what is waiting, and a stalled one no more than that. */
  async unsentAfterSaving(): Promise<Unsent> {
    if (this.unsent().own > 0)
      await Promise.race([this.client.sync.send(), new Promise((resolve) => setTimeout(resolve, LAST_SAVE_MS))]);
    return this.unsent();
  }

  /** Clears this device at once. The server is told as soon as it can be, by this page or a later one. */
  signOut(): Promise<void> {
    this.client.sync.forgetPlayer({ isServerTold: false });
    return this.client.sync.catchUp();
  }

  async deleteEverything(as: string): Promise<void> {
    const { sync } = this.client;
    try {
      await this.request("DELETE /api/me", { as });
    } catch (error) {
      // It may have been done all the same, here or on another device.
      await sync.catchUp();
      if (sync.ownership.owner() !== null) throw error;
    }
    sync.forgetPlayer({ isServerTold: true });
  }
}

export const getAccount = (): Account => new Account(getClient(), request);

/** A passkey needs a secure page on a host name. An IP address is not one. */
export const canUsePasskeys = (): boolean => "PublicKeyCredential" in window && !/^[\d.]+$|^\[/.test(location.hostname);

async function withPasskeys(ceremony: "signIn" | "add"): Promise<void> {
  const [{ createAuthClient }, { passkeyClient }] = await Promise.all([
    import("better-auth/client"),
    import("@better-auth/passkey/client"),
  ]).catch(() => Promise.reject(new RequestError(0)));
  const client = createAuthClient({ plugins: [passkeyClient()] });
  const { error } = await (ceremony === "add" ? client.passkey.addPasskey() : client.signIn.passkey()).catch(() =>
    Promise.reject(new RequestError(0)),
  );
  if (!error) return;
  const code = "code" in error ? error.code : undefined;
  if (code === "PASSKEY_NOT_FOUND") throw new Failure("passkey-unknown");
  if (error.status > 400 && (ceremony === "add" || error.status !== 401)) throw new RequestError(error.status, code);
  throw new Failure(ceremony === "add" ? "passkey-not-added" : "passkey-not-accepted");
}

export const addPasskey = (): Promise<void> => withPasskeys("add");
