import type { Game, GamePage, GameQuery, GameSaveBody } from "../../api/games";
import { MAX_KNOWN_PLAYERS } from "../../api/limits";
import type { Standing, StandingQuestion } from "../../api/players";
import type { Requester } from "../api/request";

/**
 * What syncing needs of the server. Failures are `RequestError`s. `as` names the player that a request is for: it is
 * refused if another tab has made the cookie someone else's.
 */
export interface GameServer {
  /** Who the cookie belongs to, and which of these players have gone. */
  standing(question: StandingQuestion): Promise<Standing>;
  /** Makes a guest, unless another tab has just done so. */
  signInAsGuest(): Promise<unknown>;
  signOut(): Promise<unknown>;
  saveGame(as: string, id: string, save: GameSaveBody): Promise<Game>;
  readGame(as: string, id: string): Promise<Game>;
  listGames(as: string, query: GameQuery): Promise<GamePage>;
}

export function gameServer(request: Requester, locks: LockManager | undefined): GameServer {
  const standing = ({ known, lastGuest }: StandingQuestion): Promise<Standing> =>
    request("POST /api/me/standing", { body: { known: known.slice(0, MAX_KNOWN_PLAYERS), lastGuest } });
  const signInIfNobody = async (): Promise<unknown> =>
    (await standing({ known: [] })).player ?? request("POST /api/auth/sign-in/anonymous", { body: {} });

  return {
    standing,
    // Locks are missing over plain HTTP, and refused along with storage.
    signInAsGuest: async () =>
      (await locks?.request("golf-guest", signInIfNobody).catch(() => null)) ?? signInIfNobody(),
    signOut: () => request("POST /api/auth/sign-out", { body: {} }),
    saveGame: (as, id, body) => request("PUT /api/games/{id}", { as, params: { id }, body }),
    readGame: (as, id) => request("GET /api/games/{id}", { as, params: { id } }),
    listGames: (as, query) => request("GET /api/games", { as, query }),
  };
}
