import type { ListedChallenge } from "@/lib/api/challenges";
import { isPlayedOn } from "@/lib/client/challenge-paths";
import type { SavedGame } from "@/lib/client/games/saved-game";
import { useRemembered } from "../data/use-remembered";

/** The challenge last taken on this game's cards or, for a hole, on its round's. It is known offline too. */
export function useTaken(game: SavedGame): ListedChallenge | undefined {
  return useRemembered("GET /api/challenges", {}, "challenges").data?.challenges.find(
    (taken) => !taken.sender.isYou && isPlayedOn(game, taken),
  );
}
