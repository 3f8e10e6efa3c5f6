// The way up the levels: which one a player is on, and when to offer another.
import { type Level, LEVELS } from "../../engine/deal";
import { kindOf } from "../../engine/game-kind";
import { columnOf, isColumnMove } from "../../engine/move";
import { canPlay } from "../../engine/position";
import { resultOf } from "../../engine/result";
import { isStarted, levelOf, type SavedGame, wasSeenBefore } from "../games/saved-game";
import type { Preferences } from "../preferences";
import { type DealChoice, RELAXED } from "./fresh-deal";
import { isPoolNumber } from "./links";
import type { TableState } from "./table";

const WINS_TO_RISE = 3;
/** Those wins are looked for among this many games. */
const RECENT_GAMES = 4;
const LOSSES_TO_EASE = 3;

export interface Suggestion {
  level: Level;
  direction: "up" | "down";
}

/** Whether it is a first try on cards that the site dealt for the player. */
const isOwnDeal = (game: SavedGame, games: SavedGame[]): boolean =>
  isStarted(game) && kindOf(game).kind === "free" && !game.linked && !wasSeenBefore(game, games);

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

/** What to deal next. Until that is chosen in this browser it follows the latest deal, which may be from another device. */
export function presentChoice({ level, rules, difficulty }: Preferences, games: SavedGame[]): DealChoice {
  const latest =
    level === "unchosen" &&
    games.find((game) => (game.number === null || isPoolNumber(game.number)) && isOwnDeal(game, games));
  if (!latest) return { rules, difficulty };
  return { rules: latest.rules, difficulty: latest.number === null ? (levelOf(latest) ?? "easy") : "shuffled" };
}

/** Relaxed play hides the score, which a daily, a round, a match and a friend's link are all about. */
export const isRelaxed = ({ difficulty }: Preferences, game: SavedGame): boolean =>
  difficulty === "relaxed" && game.rules === RELAXED.rules && kindOf(game).kind === "free" && !game.linked;

/** Whether the move just refused is one that Wrap allows, in a game that is free to change its rules. */
export const offersWrap = ({ game, replay, message }: TableState): boolean =>
  message.code === "illegal" &&
  isColumnMove(message.move) &&
  kindOf(game).kind === "free" &&
  canPlay({ ...replay.step.position, rules: "wrap" }, columnOf(message.move));
