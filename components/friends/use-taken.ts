import type { ListedChallenge } from "@/lib/api/challenges";
import { isPlayedOn } from "@/lib/client/challenge-paths";
import type { SavedGame } from "@/lib/client/games/saved-game";
import { useOwnAnswer } from "../data/use-own-answer";

/** The challenge last taken on this game's cards or, for a hole, on its round's. */
export function useTaken(game: SavedGame): ListedChallenge | undefined {
  return useOwnAnswer("GET /api/challenges", {}).data?.challenges.find(
    (taken) => !taken.sender.isYou && isPlayedOn(game, taken),
  );
}
