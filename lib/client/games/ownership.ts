import type { Standing } from "../../api/players";
import { covers } from "../../engine/lines";
import { onLocalClock } from "../api/request";
import type { SafeStorage } from "../storage";
import { uuidFrom } from "../uuid";
import { descriptorOf } from "./kinds";
import type { Library } from "./library";
import { hasUnsentMoves, isPlayed, NOTHING_SENT, parseSavedGame, type SavedGame } from "./saved-game";

export type Identity = NonNullable<Standing["player"]>;
type Play = Pick<SavedGame, "lines" | "conceded">;

export interface Owner extends Identity {
  /** Set once the device is found to be signed out: the owner's games, as far as they had been played by then. */
  left?: Record<string, Play | undefined>;
}

export const OWNER_KEY = "player";
const PARKED_KEY = "parked:";
/** Set while the server is answering, and so has had every game within moments of its first move. */
const IN_TOUCH_KEY = "in-touch";
/** Set from a sign-out until the server has heard of it: only the server can end the session and clear its cookie. */
const LEAVING_KEY = "leaving";

const isUnknownToServer = (game: SavedGame): boolean => isPlayed(game) && game.sentLines.length === 0;
const asUnsent = (game: SavedGame): SavedGame => ({ ...game, ...NOTHING_SENT });

/** The part of a game that is neither the server's nor as its owner left it, if there is any. */
function playedSince(game: SavedGame, left: Play | undefined): SavedGame | null {
  const theirs = [...game.sentLines, ...(left?.lines ?? [])];
  const conceded = (left?.conceded ?? game.sentConceded) === null ? game.conceded : null;
  const lines = game.lines.filter((line) => !covers(theirs, line) || (conceded !== null && line.startsWith(conceded)));
  return lines.length > 0 && isPlayed(game) ? { ...game, lines, conceded } : null;
}

/** A game under ids of a player's own, which are the same on every device. It is no daily: one play earns one rank. */
function copyFor(player: Identity, game: SavedGame): SavedGame {
  return asUnsent({ ...descriptorOf(game).renamed((id) => uuidFrom(player.id + id)), daily: null, copyOf: game.id });
}

/** Whose games the library holds. It outlasts the cookie, so that games never pass to the wrong player. */
export class Ownership {
  /** What storage would not take, which holds for as long as the page does. */
  private readonly unstored = new Map<string, unknown>();

  constructor(
    private readonly library: Library,
    private readonly storage: SafeStorage,
  ) {}

  owner(): Owner | null {
    const stored = this.read(OWNER_KEY) as Owner | null;
    return typeof stored?.id === "string" ? stored : null;
  }

  /** Changes whenever someone signs in or out, in any tab. */
  stamp(): string {
    return JSON.stringify([this.library.era(), this.owner()]);
  }

  /** The players who have games here. */
  known(): string[] {
    return [this.owner()?.id ?? [], this.parkedFor()].flat();
  }

  /** The unsent games of players who are no longer signed in here. */
  setAside(): SavedGame[] {
    return this.parkedFor().flatMap((id) => this.parked(id));
  }

  /** Gives every game here to the right player, now that the server has said who is here and who has gone. */
  settle({ player, gone }: Standing): void {
    const fateOf = (id: string): Standing["gone"][number] | undefined => gone.find((other) => other.id === id);
    const isHere = (id: string): boolean => id === player?.id || fateOf(id)?.fate === "you";
    const last = this.owner();
    let owner: Owner | null = player;
    if (last && !isHere(last.id)) {
      const end = fateOf(last.id);
      // A guest who has joined another player is reached by signing in, as an account is.
      const absent = { id: last.id, isGuest: last.isGuest && !end, left: last.left ?? this.playSoFar() };
      if (end?.fate === "deleted") this.keepNewPlay(absent, onLocalClock(end.at));
      else if (player) this.handOver(absent, player);
      else owner = absent;
    }
    // Games that have just changed hands are unknown to the server, but were not just begun.
    if (owner?.id !== last?.id) this.write(IN_TOUCH_KEY, null);
    if (JSON.stringify(owner) !== JSON.stringify(last)) this.write(OWNER_KEY, owner);

    for (const id of this.parkedFor()) {
      if (isHere(id)) for (const game of this.parked(id)) this.library.receive(game);
      if (isHere(id) ? this.library.isStoring : fateOf(id)?.fate === "deleted") this.write(PARKED_KEY + id, null);
    }
  }

  /** Records whether the server has just been reached. */
  noteContact(isReached: boolean): void {
    if (!isReached) return this.write(IN_TOUCH_KEY, null);
    const owner = this.owner();
    if (owner && !owner.left && !this.read(IN_TOUCH_KEY) && !this.library.all().some(isUnknownToServer))
      this.write(IN_TOUCH_KEY, true);
  }

  /** Replaces a game whose id another player holds, and the rest of its round, by copies. */
  copyAway(taken: SavedGame, player: Identity): SavedGame[] {
    const isTaken = ({ id, round }: SavedGame): boolean => id === taken.id || (!!round && round.id === taken.round?.id);
    const copies = this.library.all().flatMap((game) => (isTaken(game) ? copyFor(player, game) : []));
    this.write(IN_TOUCH_KEY, null);
    this.library.rewrite((game) => (isTaken(game) ? copyFor(player, game) : game));
    return copies.reverse();
  }

  /** Takes back the server's word that it has these games. */
  markUnsent(ids: string[]): void {
    this.write(IN_TOUCH_KEY, null);
    this.library.rewrite((game) => (ids.includes(game.id) ? asUnsent(game) : game));
  }

  /** Leaves nothing of any player's. With `isLeaving`, remembers that the server has yet to be told. */
  forget(isLeaving: boolean): void {
    for (const id of this.parkedFor()) this.write(PARKED_KEY + id, null);
    this.write(IN_TOUCH_KEY, null);
    this.library.rewrite(() => null);
    if (isLeaving) this.write(LEAVING_KEY, this.library.era());
    this.write(OWNER_KEY, null);
  }

  /** Tells the server of a sign-out that it has not heard of. Nothing else may use the cookie until then. */
  async finishLeaving(signOut: () => Promise<unknown>): Promise<void> {
    const leaving = this.read(LEAVING_KEY);
    if (leaving === null) return;
    await signOut();
    if (this.read(LEAVING_KEY) === leaving) this.write(LEAVING_KEY, null);
  }

  /** A game begun in the moments before a sign-out came to light is whoever's is at the device now. */
  private playSoFar(): Record<string, Play> {
    this.library.refresh();
    const isInTouch = this.read(IN_TOUCH_KEY) !== null;
    const games = this.library.all().filter((game) => isPlayed(game) && !(isInTouch && isUnknownToServer(game)));
    return Object.fromEntries(games.map(({ id, lines, conceded }) => [id, { lines, conceded }]));
  }

  private keepNewPlay({ left }: Required<Owner>, deletedAt: number): void {
    const isNew = (game: SavedGame): boolean => !left[game.id] || game.playedAt >= deletedAt;
    this.library.rewrite((game) => (isUnknownToServer(game) && isNew(game) ? game : null));
  }

  /**
   * A lost guest's games all come along. Of an account's, only what was played after it left does: its own unsent
   * moves are set aside until it returns.
   */
  private handOver({ id, isGuest, left }: Required<Owner>, player: Identity): void {
    this.library.refresh();
    const theirs = this.library.all().filter((game) => left[game.id]);
    const unsent = isGuest ? [] : theirs.map((game) => ({ ...game, ...left[game.id] })).filter(hasUnsentMoves);
    const theirIds = new Set(theirs.map((game) => game.round?.id ?? game.id));
    this.library.rewrite((whole) => {
      const game = isGuest ? isPlayed(whole) && whole : playedSince(whole, left[whole.id]);
      if (!game) return null;
      // A daily stays one unless the server turns out to have it already.
      return theirIds.has(game.round?.id ?? game.id) && game.daily === null ? copyFor(player, game) : asUnsent(game);
    });
    if (unsent.length > 0) this.write(PARKED_KEY + id, [...this.parked(id), ...unsent]);
  }

  private parkedFor(): string[] {
    const keys = new Set([...this.storage.keys(), ...this.unstored.keys()]);
    return [...keys].flatMap((key) => (key.startsWith(PARKED_KEY) ? key.slice(PARKED_KEY.length) : []));
  }

  private parked(id: string): SavedGame[] {
    const stored = this.read(PARKED_KEY + id);
    return Array.isArray(stored) ? stored.flatMap((value) => parseSavedGame(value) ?? []) : [];
  }

  private read(key: string): unknown {
    return this.unstored.get(key) ?? this.storage.read(key);
  }

  private write(key: string, value: unknown): void {
    this.unstored.delete(key);
    if (value === null) this.storage.remove(key);
    else if (!this.storage.write(key, value)) this.unstored.set(key, value);
  }
}
