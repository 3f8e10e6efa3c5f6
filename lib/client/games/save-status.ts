import { hasUnsentMoves, isPlayed, type SavedGame } from "./saved-game";
import type { SyncState } from "./sync";

/** What keeps a game from the server. A refusal holds the API's error code. */
export type Obstacle = NonNullable<SyncState["trouble"]> | { refusal: string };

export type SaveStatus = { code: "saved" | "saving" } | { code: "on-device" | "not-saved"; obstacle: Obstacle };

/** Where a game's moves are kept right now. Null until it has any. */
export function saveStatus(game: SavedGame, { trouble, refusals }: SyncState, isStoring: boolean): SaveStatus | null {
  if (!isPlayed(game)) return null;
  // A signed-out device cannot tell whether the server still has what it once sent.
  if (!hasUnsentMoves(game) && trouble !== "signed-out") return { code: "saved" };
  const refusal = refusals.get(game.id);
  const obstacle = refusal === undefined ? trouble : { refusal };
  return obstacle ? { code: isStoring ? "on-device" : "not-saved", obstacle } : { code: "saving" };
}
