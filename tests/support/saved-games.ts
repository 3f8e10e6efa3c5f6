import { Library } from "@/lib/client/games/library";
import { newGame, type SavedGame } from "@/lib/client/games/saved-game";
import { SafeStorage } from "@/lib/client/storage";
import { referenceDeals } from "./fixtures";
import type { MemoryStorage } from "./memory-storage";

export const played = (changes: Partial<SavedGame> = {}) => ({
  ...newGame({ rules: "wrap", layout: referenceDeals[0].layout }),
  lines: ["d"],
  playedAt: 5,
  ...changes,
});
export const open = (raw: MemoryStorage) => new Library(new SafeStorage(() => raw));
