import { type Client, getClient } from "@/lib/client/client";
import { isStarted, latestFirst, type SavedGame } from "@/lib/client/games/saved-game";
import type { SyncState } from "@/lib/client/games/sync";
import { useReadable, useUnhurried } from "./use-readable";

const NO_GAMES = new Map<string, SavedGame>();
const UNKNOWN: SyncState = { player: undefined, trouble: null, refusals: new Map() };

const inBrowser = (): Client | undefined => (typeof window === "undefined" ? undefined : getClient());

export const useSyncState = (): SyncState => useReadable(inBrowser()?.sync.state, UNKNOWN);
export const useGames = (): ReadonlyMap<string, SavedGame> => useUnhurried(inBrowser()?.library.games, NO_GAMES);
export const useStartedGames = (): SavedGame[] =>
  [...useGames().values()].filter((game) => isStarted(game) || game.conceded !== null).sort(latestFirst);
