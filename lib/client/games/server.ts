import type { Game, GamePage, GameQuery, GameSaveBody } from "../../api/games";
import { request } from "../request";
import type { Identity } from "./ownership";

/** What syncing needs of the server. Failures are `RequestError`s. */
export interface GameServer {
  whoAmI(): Promise<Identity | null>;
  /** Makes a guest, unless another tab has just done so. */
  signInAsGuest(): Promise<Identity>;
  saveGame(id: string, save: GameSaveBody): Promise<Game>;
  readGame(id: string): Promise<Game>;
  listGames(query: GameQuery): Promise<GamePage>;
}

interface SignedIn {
  user: { id: string; isAnonymous?: boolean };
}

const identityOf = ({ user }: SignedIn): Identity => ({ id: user.id, isGuest: user.isAnonymous === true });

async function whoAmI(): Promise<Identity | null> {
  const session = await request<SignedIn | null>("GET", "/api/auth/get-session");
  return session && identityOf(session);
}

async function signInIfNobody(): Promise<Identity> {
  return (await whoAmI()) ?? identityOf(await request("POST", "/api/auth/sign-in/anonymous", {}));
}

export const gameServer: GameServer = {
  whoAmI,
  // Locks are missing over plain HTTP, and refused along with storage.
  signInAsGuest: async () =>
    (await navigator.locks?.request("golf-guest", signInIfNobody).catch(() => null)) ?? signInIfNobody(),
  saveGame: (id, save) => request("PUT", `/api/games/${id}`, save),
  readGame: (id) => request("GET", `/api/games/${encodeURIComponent(id)}`),
  listGames: (query) => request("GET", `/api/games?${new URLSearchParams(query as Record<string, string>)}`),
};
