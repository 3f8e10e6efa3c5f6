import { hasUnsentMoves, isStarted, type SavedGame } from "./saved-game";
import type { SyncState } from "./sync";

export interface SaveStatus {
  label: "Saved" | "Saving" | "On this device only" | "Not saved";
  detail: string;
}

const TROUBLES = {
  unreachable: "The site cannot be reached. The game will be sent as soon as it can be.",
  "signed-out": "This device has been signed out. Open Account to carry on saving.",
};

/** Where a game's moves are kept right now. Null until it has any. */
export function saveStatus(game: SavedGame, { trouble, refusals }: SyncState, isStoring: boolean): SaveStatus | null {
  if (!isStarted(game) && game.conceded === null) return null;
  // A signed-out device cannot tell whether the server still has what it once sent.
  if (!hasUnsentMoves(game) && trouble !== "signed-out")
    return { label: "Saved", detail: "Every move is on the server." };
  const refusal = refusals.get(game.id);
  const obstacle = refusal ? `The server will not take this game. ${refusal}` : trouble && TROUBLES[trouble];
  if (!obstacle) return { label: "Saving", detail: "Your last moves are on their way to the server." };
  if (isStoring) return { label: "On this device only", detail: obstacle };
  return { label: "Not saved", detail: `${obstacle} This browser is not storing it either, so keep the page open.` };
}
