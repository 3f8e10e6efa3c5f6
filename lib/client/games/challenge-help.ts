import type { Move } from "../../engine/move";
import { applyMove } from "../../engine/replay";
import { resultOf } from "../../engine/result";
import { HOLES } from "../../engine/round";
import { currentLine, replayOf, type SavedGame } from "./saved-game";

/** Whether a move would be the first to mark a challenge's result as helped. `holes` are those of the game's round. */
export function marksAsHelped(game: SavedGame, move: Move, holes: readonly SavedGame[] = []): boolean {
  const { first, isSettled } = resultOf(game);
  // A deal counts at its first ending, and so does a round's last hole. The others count as they go on the card.
  const hasCounted = game.round && game.round.hole < HOLES ? isSettled : first !== null;
  if (hasCounted || [game, ...holes].some((played) => resultOf(played).outcome.assisted)) return false;
  return applyMove(replayOf(game, currentLine(game)), move)?.assisted === true;
}
