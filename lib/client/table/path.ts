// Which level and rules a player is on.
import { kindOf } from "../../engine/game-kind";
import { columnOf, isColumnMove } from "../../engine/move";
import { canPlay } from "../../engine/position";
import { isStarted, levelOf, type SavedGame, wasSeenBefore } from "../games/saved-game";
import type { Preferences } from "../preferences";
import { type DealChoice, RELAXED } from "./fresh-deal";
import { isPoolNumber } from "./links";
import type { TableState } from "./table";
import { tourHole } from "./tour-hole";

/** Whether it is a first try on cards that the site dealt for the player. */
export const isOwnDeal = (game: SavedGame, games: SavedGame[]): boolean =>
  isStarted(game) && kindOf(game).kind === "free" && !game.linked && !wasSeenBefore(game, games);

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
  !tourHole.get() &&
  canPlay({ ...replay.step.position, rules: "wrap" }, columnOf(message.move));
