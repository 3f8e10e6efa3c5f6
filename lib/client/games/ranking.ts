import { isInTime } from "../../api/calendar";
import { judgeAttempt } from "../../engine/attempt";
import { parseLayout } from "../../engine/layout";
import type { Move } from "../../engine/move";
import { applyMove } from "../../engine/replay";
import { currentLine, replayOf, type SavedGame } from "./saved-game";

/** Whether a game is a daily that can still earn a rank. */
export function isOpenAttempt({ rules, layout, lines, daily }: SavedGame): boolean {
  return (
    daily !== null && isInTime(daily, Date.now()) && judgeAttempt(rules, parseLayout(layout), lines).state === "open"
  );
}

export function givesUpRanking(game: SavedGame, move: Move): boolean {
  return isOpenAttempt(game) && applyMove(replayOf(game, currentLine(game)), move)?.assisted === true;
}
