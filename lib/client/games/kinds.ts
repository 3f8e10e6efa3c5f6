// What each kind of game means to a page. Its names are in the catalogue, and its panel in `components/play/results.tsx`.
import { isInTime } from "../../api/calendar";
import type { GameQuery } from "../../api/games";
import { type KindNamed, kindOf } from "../../engine/game-kind";
import type { Move } from "../../engine/move";
import { applyMove } from "../../engine/replay";
import { resultOf } from "../../engine/result";
import { HOLE_NUMBERS, holeGameId, type Scores } from "../../engine/round";
import { matchPath } from "../table/links";
import type { Library } from "./library";
import { cardScore, coursePath, roundGames } from "./rounds";
import { currentLine, replayOf, type SavedGame } from "./saved-game";
import type { Goal } from "../../engine/goal";

export interface KindDescriptor {
  /** Whether its score goes on a card. Such a game can be conceded, and is not played a second time. */
  isCarded: boolean;
  /** What the caddie advises for. */
  goal: Goal;
  /** The page of the series that it is part of. */
  seriesPath: string | null;
  /** The games that are shown with it. */
  companions: GameQuery | null;
  /** Whether it can still earn a rank. */
  isOpenAttempt(): boolean;
  /** Its round's scores so far. Its own is among them once it has ended, even while that can be taken back. */
  card(library: Library): Scores | null;
  /** The game that follows it. */
  next(library: Library): SavedGame | undefined;
  /** The same game under other ids. `rename` gives one new id for each old one. */
  renamed(rename: (id: string) => string): SavedGame;
}

const free = (game: SavedGame): KindDescriptor => ({
  isCarded: false,
  goal: "win",
  seriesPath: null,
  companions: null,
  isOpenAttempt: () => false,
  card: () => null,
  next: () => undefined,
  renamed: (rename) => ({ ...game, id: rename(game.id) }),
});

const daily = (game: SavedGame, { date }: KindNamed<"daily">): KindDescriptor => ({
  ...free(game),
  goal: "score",
  isOpenAttempt() {
    const { first, isUnaided } = resultOf(game);
    return isInTime(date, Date.now()) && isUnaided && first === null;
  },
});

const hole = (game: SavedGame, { round }: KindNamed<"hole">): KindDescriptor => ({
  ...free(game),
  isCarded: true,
  goal: "score",
  seriesPath: coursePath(game.rules, round.course),
  companions: { round: round.id },
  card: (library) =>
    HOLE_NUMBERS.map((hole) => {
      if (hole === round.hole) return cardScore(game) ?? resultOf(game).final?.score ?? null;
      const other = library.get(holeGameId(round.id, hole));
      return other ? cardScore(other) : null;
    }),
  next: (library) =>
    roundGames(library, game.rules, round).find((other) => other.id !== game.id && cardScore(other) === null),
  renamed(rename) {
    const id = holeGameId(rename(round.id), 0);
    return { ...game, id: holeGameId(id, round.hole), round: { ...round, id } };
  },
});

export function descriptorOf(game: SavedGame): KindDescriptor {
  const kind = kindOf(game);
  switch (kind.kind) {
    case "free":
      return free(game);
    case "daily":
      return daily(game, kind);
    case "hole":
      return hole(game, kind);
    case "match":
      return { ...free(game), isCarded: true, goal: "score", seriesPath: matchPath(kind.match.id) };
  }
}

export const givesUpRanking = (game: SavedGame, move: Move): boolean =>
  descriptorOf(game).isOpenAttempt() && applyMove(replayOf(game, currentLine(game)), move)?.assisted === true;
