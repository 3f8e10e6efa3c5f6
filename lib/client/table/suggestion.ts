// The way up the levels: when to offer another.
import { type Level, LEVELS } from "../../engine/deal";
import { resultOf } from "../../engine/result";
import { levelOf, type SavedGame } from "../games/saved-game";
import type { DealChoice } from "./fresh-deal";
import { isOwnDeal } from "./path";

const WINS_TO_RISE = 3;
/** Those wins are looked for among this many games. */
const RECENT_GAMES = 4;
const LOSSES_TO_EASE = 3;

export interface Suggestion {
  level: Level;
  direction: "up" | "down";
}

/** A game that was left unfinished is lost, or walking away from every hard deal would hide that they are too hard. */
function firstTry(game: SavedGame): "won" | "helped" | "lost" {
  const { first } = resultOf(game);
  if (first?.status !== "won") return "lost";
  return first.isUnaided ? "won" : "helped";
}

/** A level to suggest, from the latest first tries at the present one. `games` come latest first. */
export function suggestLevel(games: SavedGame[], present: DealChoice["difficulty"]): Suggestion | null {
  if (present === "shuffled" || present === "relaxed") return null;
  const tries: ReturnType<typeof firstTry>[] = [];
  for (const game of games) {
    if (!isOwnDeal(game, games)) continue;
    // Games from before a change of level say nothing of this one.
    if (game.number !== null || levelOf(game) !== present || tries.length === RECENT_GAMES) break;
    tries.push(firstTry(game));
  }
  const step = (by: number, direction: Suggestion["direction"]): Suggestion | null => {
    const level = LEVELS[LEVELS.indexOf(present) + by];
    return level ? { level, direction } : null;
  };
  if (tries[0] === "won" && tries.filter((result) => result === "won").length >= WINS_TO_RISE) return step(1, "up");
  const losses = tries.slice(0, LOSSES_TO_EASE).filter((result) => result === "lost");
  return losses.length === LOSSES_TO_EASE ? step(-1, "down") : null;
}
