import { type Level, LEVELS } from "../../engine/deal";
import { kindOf } from "../../engine/game-kind";
import { firstScore, isStarted, levelOf, outcomeOf, type SavedGame } from "../games/saved-game";
import type { Preferences } from "../preferences";
import { isPoolNumber } from "./links";

const WINS_TO_RISE = 3;
/** Those wins are looked for among this many games. */
const RECENT_GAMES = 4;
const LOSSES_TO_EASE = 3;

export interface Suggestion {
  level: Level;
  direction: "up" | "down";
}

/** A level to suggest, from how the latest games at the present one first ended. `games` come latest first. */
export function suggestLevel(games: SavedGame[], present: Level | "any"): Suggestion | null {
  if (present === "any") return null;
  const results: { isLost: boolean; isCleanWin: boolean }[] = [];
  for (const game of games) {
    if (!isStarted(game) || kindOf(game).kind !== "free") continue;
    // Games from before a change of level say nothing of this one.
    if (levelOf(game) !== present || results.length === RECENT_GAMES) break;
    const score = firstScore(game);
    if (score !== null) results.push({ isLost: score > 0, isCleanWin: score <= 0 && !outcomeOf(game).assisted });
  }
  const step = (by: number, direction: Suggestion["direction"]): Suggestion | null => {
    const level = LEVELS[LEVELS.indexOf(present) + by];
    return level ? { level, direction } : null;
  };
  if (results[0]?.isCleanWin && results.filter(({ isCleanWin }) => isCleanWin).length >= WINS_TO_RISE)
    return step(1, "up");
  return results.slice(0, LOSSES_TO_EASE).filter(({ isLost }) => isLost).length === LOSSES_TO_EASE
    ? step(-1, "down")
    : null;
}

/** The level to deal. Until one is chosen in this browser it follows the latest deal, which may be from another device. */
export function presentLevel({ level, difficulty }: Preferences, games: SavedGame[]): Preferences["difficulty"] {
  if (level === "chosen") return difficulty;
  const isDealt = (game: SavedGame): boolean => isPoolNumber(game.number) || levelOf(game) === "beginner";
  const latest = games.find((game) => isStarted(game) && kindOf(game).kind === "free" && isDealt(game));
  return latest ? (levelOf(latest) ?? "easy") : difficulty;
}
