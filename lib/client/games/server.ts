import type { AuthUser } from "../../api/endpoints";
import type { Game, GamePage, GameQuery, GameSaveBody } from "../../api/games";
import { request } from "../api/request";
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

const identityOf = ({ user }: { user: AuthUser }): Identity => ({ id: user.id, isGuest: user.isAnonymous === true });

async function whoAmI(): Promise<Identity | null> {
  const session = await request("GET /api/auth/get-session", {});
  return session && identityOf(session);
}

async function signInIfNobody(): Promise<Identity> {
  return (await whoAmI()) ?? identityOf(await request("POST /api/auth/sign-in/anonymous", { body: {} }));
}

export const gameServer: GameServer = {
  whoAmI,
  // Locks are missing over plain HTTP, and refused along with storage.
  signInAsGuest: async () =>
    (await navigator.locks?.request("golf-guest", signInIfNobody).catch(() => null)) ?? signInIfNobody(),
  saveGame: (id, body) => request("PUT /api/games/{id}", { params: { id }, body }),
  readGame: (id) => request("GET /api/games/{id}", { params: { id } }),
  listGames: (query) => request("GET /api/games", { query }),
};
