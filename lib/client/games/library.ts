import { covers } from "../../engine/lines";
import { Observable } from "../observable";
import type { SafeStorage } from "../storage";
import { randomUuid } from "../uuid";
import {
  hasUnsentMoves,
  isStarted,
  isUnsent,
  latestFirst,
  LOOKED_AT,
  mergeGames,
  parseSavedGame,
  type SavedGame,
} from "./saved-game";

const GAME_KEY = "game:";
export const ERA_KEY = "era";
const REWRITES_KEY = "rewrites";
/** Storage keeps this many games. Older ones go, once the server has them. */
export const MAX_STORED_GAMES = 100;

const idsUnder = (keys: string[]): string[] =>
  keys.flatMap((key) => (key.startsWith(GAME_KEY) ? key.slice(GAME_KEY.length) : []));

/**
 * How often the library has been rewritten, and which of those times last cleared it. A stored game says how many
 * rewrites its writer knew of, so one written by a tab that had not heard of the latest can be passed over.
 */
interface Rewrites {
  count: number;
  lastClearing: number;
}

interface Rewriting {
  /** Whether moves that other tabs are making just now go too. */
  isClearing?: boolean;
  /** Other writes, which a tab that hears of the rewrite must have heard of as well. */
  alongside?(): void;
}

/** Tabs hear of each other's writes a moment late, so one may rewrite the library without seeing another's last move. */
export interface RewriteWatcher {
  /** This tab has heard of every rewrite so far. */
  noteInStep(): void;
  /**
   * Another tab's rewrite may have missed the `moved` games' last moves, and the last saves of those that were here
   * `before`. Gives the games that go straight back in among those that it left `after` it.
   */
  rescue(moved: SavedGame[], before: SavedGame[], after: ReadonlyMap<string, SavedGame>): SavedGame[];
  /** Another tab has cleared the library. */
  discard(): void;
}

/** The games that this browser knows. Every write merges, so tabs and the server can never overwrite a move. */
export class Library {
  readonly games = new Observable<ReadonlyMap<string, SavedGame>>(new Map());
  /** False while browser storage is refused or full. */
  isStoring = true;
  watcher: RewriteWatcher | undefined;
  private knownEra: unknown;
  private knownRewrites: number;
  /** The ids of the games changed in this tab, in this era. */
  private readonly changedHere = new Set<string>();

  constructor(private readonly storage: SafeStorage) {
    this.knownEra = storage.read(ERA_KEY);
    this.knownRewrites = this.rewrites().count;
    this.refresh();
  }

  /** Changes whenever any tab rewrites the library, so that work begun before then can be dropped. */
  era(): unknown {
    this.keepInStep();
    return this.knownEra;
  }

  get(id: string): SavedGame | undefined {
    return this.games.get().get(id);
  }

  /** Most recently played first. */
  all(): SavedGame[] {
    return [...this.games.get().values()].sort(latestFirst);
  }

  /** The time now, or later if need be, so that a game played now comes first even after the clock is put back. */
  nextPlayedAt(): number {
    return Math.max(Date.now(), ...Array.from(this.games.get().values(), ({ playedAt }) => playedAt + 1));
  }

  /** Records a change made here. The game's current line becomes the one that is played. */
  put(game: SavedGame): void {
    this.changedHere.add(game.id);
    if (this.keepInStep(game)) this.merge(game);
  }

  /** Records another device's copy, staying on the line that is being played here. */
  receive(theirs: SavedGame): void {
    if (!this.keepInStep()) return;
    const mine = this.get(theirs.id) ?? this.stored(theirs.id);
    this.merge(mine ? mergeGames(mine, theirs) : theirs);
  }

  /** Takes in what other tabs have stored under one key, or under all. */
  refresh(key: string | null = null): void {
    this.keepInStep();
    const keys = key === null ? this.storage.keys() : [key];
    // Two tabs can write at the same instant. The one whose move was overwritten puts it back.
    if (this.knownRewrites === this.rewrites().count)
      for (const game of this.outdatedUnder(keys).flatMap((id) => this.get(id) ?? [])) this.write(game);
    this.remember(
      this.storedUnder(keys).map((stored) => {
        const merged = mergeGames(this.get(stored.id) ?? stored, stored);
        if (merged.conceded !== stored.conceded || !merged.lines.every((line) => covers(stored.lines, line)))
          this.write(merged);
        return merged;
      }),
    );
  }

  /** Replaces each game, or forgets it for null, here and in every other tab. Unlike `put`, this does not merge. */
  rewrite(change: (game: SavedGame) => SavedGame | null, { isClearing, alongside }: Rewriting = {}): void {
    this.refresh();
    const after = new Map<string, SavedGame>();
    for (const game of [...this.games.get().values()].flatMap((game) => change(game) ?? []))
      after.set(game.id, after.has(game.id) ? mergeGames(after.get(game.id)!, game) : game);

    // Other tabs see these writes in order: the count says that a rewrite has begun, and the era that it is whole.
    const { count, lastClearing } = this.rewrites();
    this.knownRewrites = count + 1;
    this.storage.write(REWRITES_KEY, { count: count + 1, lastClearing: isClearing ? count + 1 : lastClearing });
    const held = idsUnder(this.storage.keys());
    for (const id of held) if (!after.has(id)) this.storage.remove(GAME_KEY + id);
    for (const game of after.values()) if (held.includes(game.id) || game !== this.get(game.id)) this.write(game);
    alongside?.();
    this.knownEra = randomUuid();
    this.storage.write(ERA_KEY, this.knownEra);
    this.changedHere.clear();
    this.games.set(after);
  }

  /** Removes what tabs wrote before they had heard of a rewrite. */
  removeOutdated(): void {
    for (const id of this.outdatedUnder(this.storage.keys())) this.storage.remove(GAME_KEY + id);
  }

  /** Gives false if another tab has rewritten the library, in which case this one starts again from storage. */
  private keepInStep(beingPut?: SavedGame): boolean {
    const [era, { count, lastClearing }] = [this.storage.read(ERA_KEY), this.rewrites()];
    if (era === null || era === this.knownEra) {
      if (count <= this.knownRewrites) this.watcher?.noteInStep();
      return true;
    }
    const changed = [...this.changedHere].flatMap((id) => (id === beingPut?.id ? beingPut : (this.get(id) ?? [])));
    const wasCleared = lastClearing > this.knownRewrites;
    [this.knownEra, this.knownRewrites] = [era, count];
    this.changedHere.clear();
    if (wasCleared) {
      this.removeOutdated();
      this.watcher?.discard();
    }
    const games = new Map(this.storedUnder(this.storage.keys()).map((game) => [game.id, game]));
    const rescued = wasCleared ? [] : this.watcher?.rescue(changed.filter(hasUnsentMoves), this.all(), games);
    for (const game of rescued ?? []) {
      games.set(game.id, mergeGames(game, games.get(game.id) ?? game));
      this.write(games.get(game.id)!);
    }
    this.games.set(games);
    this.watcher?.noteInStep();
    return false;
  }

  private rewrites(): Rewrites {
    const stored = this.storage.read(REWRITES_KEY) as Rewrites | null;
    return Number.isSafeInteger(stored?.count) ? stored! : { count: 0, lastClearing: 0 };
  }

  private merge(game: SavedGame): void {
    const merged = [this.get(game.id), this.stored(game.id)].reduce<SavedGame>(
      (mine, theirs) => (theirs ? mergeGames(mine, theirs) : mine),
      game,
    );
    this.write(merged);
    this.remember([merged]);
  }

  private read(id: string): { game: unknown; isOutdated: boolean } {
    const { rewrites = Infinity, ...game } = Object(this.storage.read(GAME_KEY + id));
    return { game, isOutdated: rewrites < this.rewrites().count };
  }

  private outdatedUnder(keys: string[]): string[] {
    return idsUnder(keys).filter((id) => this.read(id).isOutdated);
  }

  private storedUnder(keys: string[]): SavedGame[] {
    return idsUnder(keys).flatMap((id) => this.stored(id) ?? []);
  }

  private stored(id: string): SavedGame | null {
    const { game: value, isOutdated } = this.read(id);
    const game = isOutdated ? null : parseSavedGame(value, this.get(id));
    return game?.id === id ? game : null;
  }

  private remember(games: SavedGame[]): void {
    if (games.length === 0) return;
    const known = new Map(this.games.get());
    for (const game of games) known.set(game.id, game);
    this.games.set(known);
  }

  private write(game: SavedGame): void {
    if (!isStarted(game) && game.playedAt === LOOKED_AT) return;
    const isNewToStorage = (this.get(game.id)?.playedAt ?? LOOKED_AT) === LOOKED_AT;
    if (isNewToStorage) this.evict(MAX_STORED_GAMES - 1);
    const value = { ...game, rewrites: this.knownRewrites };
    this.isStoring = this.storage.write(GAME_KEY + game.id, value);
    if (this.isStoring) return;
    this.evict(0);
    this.isStoring = this.storage.write(GAME_KEY + game.id, value);
  }

  private evict(keepNewest: number): void {
    const ids = idsUnder(this.storage.keys());
    if (ids.length <= keepNewest) return;
    const entries = ids.map((id) => ({ id, playedAt: (this.get(id) ?? this.stored(id))?.playedAt ?? LOOKED_AT }));
    for (const { id } of entries.sort(latestFirst).slice(keepNewest)) {
      // Read afresh, since another tab may just have played it.
      const game = this.stored(id);
      if (!game || !isUnsent(game)) this.storage.remove(GAME_KEY + id);
    }
  }
}
