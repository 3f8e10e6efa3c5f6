// What becomes of a player's games on a device where that player is no longer signed in. These rules store nothing.
import type { Standing } from "../../api/players";
import { covers, mergeLines } from "../../engine/lines";
import { uuidFrom } from "../uuid";
import { descriptorOf } from "./kinds";
import { hasUnsentMoves, isPlayed, NOTHING_SENT, type SavedGame } from "./saved-game";

export type Identity = NonNullable<Standing["player"]>;
type Play = Pick<SavedGame, "lines" | "conceded">;

export interface Owner extends Identity {
  /** Set once the device is found to be signed out: the owner's games, as far as they had been played by then. */
  left?: Record<string, Play | undefined>;
}

export type Absent = Required<Owner>;

export interface Division {
  /** A game as it stays in the library, or null if it does not. */
  keep(game: SavedGame): SavedGame | null;
  /** What waits for the absent player to return. */
  setAside: SavedGame[];
}

export const isUnknownToServer = (game: SavedGame): boolean => isPlayed(game) && game.sentLines.length === 0;
export const asUnsent = (game: SavedGame): SavedGame => ({ ...game, ...NOTHING_SENT });

/** A game under ids of a player's own, which are the same on every device. It is no daily: one play earns one rank. */
export function copyFor(player: Identity, game: SavedGame): SavedGame {
  return asUnsent({ ...descriptorOf(game).renamed((id) => uuidFrom(player.id + id)), daily: null, copyOf: game.id });
}

/** A game as it goes back in among `games`: as its copy, if that has taken its place there meanwhile. */
export function rejoining(games: ReadonlyMap<string, SavedGame>, player: Identity | null, game: SavedGame): SavedGame {
  const copy = player && !games.has(game.id) && copyFor(player, game);
  return copy && games.has(copy.id) ? copy : game;
}

/**
 * An owner who leaves now, with these games. While the server is answering, a game that it has not seen was begun in
 * the moments before a sign-out came to light, and is whoever's is at the device now.
 */
export function leaving(owner: Owner, games: SavedGame[], isInTouch: boolean): Absent {
  const theirs = games.filter((game) => isPlayed(game) && !(isInTouch && isUnknownToServer(game)));
  return { left: Object.fromEntries(theirs.map(({ id, lines, conceded }) => [id, { lines, conceded }])), ...owner };
}

/** An owner who has left, with what another tab knew them to have played as well. */
export function withPlayOf(owner: Owner, { left: more }: Absent): Absent {
  const left = { ...owner.left };
  for (const [id, play] of Object.entries(more)) {
    const { lines = [], conceded = null } = left[id] ?? {};
    left[id] = play && { lines: mergeLines(lines, play.lines), conceded: conceded ?? play.conceded };
  }
  return { ...owner, left };
}

/** The part of a game that is neither the server's nor as its owner left it, if there is any. */
function playedSince(game: SavedGame, left: Play | undefined): SavedGame | null {
  const theirs = [...game.sentLines, ...(left?.lines ?? [])];
  const conceded = (left?.conceded ?? game.sentConceded) === null ? game.conceded : null;
  const lines = game.lines.filter((line) => !covers(theirs, line) || (conceded !== null && line.startsWith(conceded)));
  return lines.length > 0 && isPlayed(game) ? { ...game, lines, conceded } : null;
}

/** Of a deleted player's games, only those that the server never had and that were played since are kept. */
export function afterDeletion({ left }: Absent, deletedAt: number): Division {
  const isNew = (game: SavedGame): boolean => !left[game.id] || game.playedAt >= deletedAt;
  return { keep: (game) => (isUnknownToServer(game) && isNew(game) ? game : null), setAside: [] };
}

/**
 * A lost guest's games all come along. Of an account's, only what was played after it left does: its own unsent moves
 * are set aside until it returns.
 */
export function handOver({ isGuest, left }: Absent, games: SavedGame[], player: Identity): Division {
  const theirs = games.filter((game) => left[game.id]);
  const theirIds = new Set(theirs.map((game) => game.round?.id ?? game.id));
  return {
    keep(whole) {
      const game = isGuest ? isPlayed(whole) && whole : playedSince(whole, left[whole.id]);
      if (!game) return null;
      // A daily stays one unless the server turns out to have it already.
      return theirIds.has(game.round?.id ?? game.id) && game.daily === null ? copyFor(player, game) : asUnsent(game);
    },
    setAside: isGuest ? [] : theirs.map((game) => ({ ...game, ...left[game.id] })).filter(hasUnsentMoves),
  };
}
