import { covers } from "../../engine/lines";
import { Observable } from "../observable";
import type { SafeStorage } from "../storage";
import { randomUuid } from "../uuid";
import { isStarted, isUnsent, latestFirst, LOOKED_AT, mergeGames, parseSavedGame, type SavedGame } from "./saved-game";

const GAME_KEY = "game:";
const ERA_KEY = "era";
/** Storage keeps this many games. Older ones go, once the server has them. */
export const MAX_STORED_GAMES = 100;

/** The games that this browser knows. Every write merges, so tabs and the server can never overwrite a move. */
export class Library {
  readonly games = new Observable<ReadonlyMap<string, SavedGame>>(new Map());
  /** False while browser storage is refused or full. */
  isStoring = true;
  private knownEra: unknown;

  constructor(private readonly storage: SafeStorage) {
    this.knownEra = storage.read(ERA_KEY);
    this.refresh();
  }

  /** Changes whenever any tab rewrites the library, so that work begun before then can be dropped. */
  era(): unknown {
    const stored = this.storage.read(ERA_KEY);
    if (stored !== null && stored !== this.knownEra) {
      this.knownEra = stored;
      this.games.set(new Map(this.storedUnder(this.storage.keys()).map((game) => [game.id, game])));
    }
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
    if (this.knownEra !== this.era()) return;
    const merged = [this.get(game.id), this.stored(game.id)].reduce<SavedGame>(
      (mine, theirs) => (theirs ? mergeGames(mine, theirs) : mine),
      game,
    );
    this.write(merged);
    this.remember([merged]);
  }

  /** Records another device's copy, staying on the line that is being played here. */
  receive(theirs: SavedGame): void {
    const mine = this.get(theirs.id) ?? this.stored(theirs.id);
    this.put(mine ? mergeGames(mine, theirs) : theirs);
  }

  /** Takes in what other tabs have stored under one key, or under all. */
  refresh(key: string | null = null): void {
    this.era();
    const games = this.storedUnder(key === null ? this.storage.keys() : [key]);
    this.remember(
      games.map((stored) => {
        const merged = mergeGames(this.get(stored.id) ?? stored, stored);
        // Two tabs can write at the same instant. The one whose move was overwritten puts it back.
        if (merged.conceded !== stored.conceded || !merged.lines.every((line) => covers(stored.lines, line)))
          this.write(merged);
        return merged;
      }),
    );
  }

  /** Replaces each game, or forgets it for null, here and in every other tab. Unlike `put`, this does not merge. */
  rewrite(change: (game: SavedGame) => SavedGame | null): void {
    this.refresh();
    const before = this.games.get();
    const after = new Map<string, SavedGame>();
    for (const game of [...before.values()].flatMap((game) => change(game) ?? []))
      after.set(game.id, after.has(game.id) ? mergeGames(after.get(game.id)!, game) : game);
    for (const key of this.storage.keys()) {
      if (key.startsWith(GAME_KEY) && !after.has(key.slice(GAME_KEY.length))) this.storage.remove(key);
    }
    for (const game of after.values()) if (game !== before.get(game.id)) this.write(game);
    this.knownEra = randomUuid();
    this.storage.write(ERA_KEY, this.knownEra);
    this.games.set(after);
  }

  private storedUnder(keys: string[]): SavedGame[] {
    return keys.flatMap((key) => (key.startsWith(GAME_KEY) && this.stored(key.slice(GAME_KEY.length))) || []);
  }

  private stored(id: string): SavedGame | null {
    const game = parseSavedGame(this.storage.read(GAME_KEY + id), this.get(id));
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
    this.isStoring = this.storage.write(GAME_KEY + game.id, game);
    if (this.isStoring) return;
    this.evict(0);
    this.isStoring = this.storage.write(GAME_KEY + game.id, game);
  }

  private evict(keepNewest: number): void {
    const ids = this.storage.keys().flatMap((key) => (key.startsWith(GAME_KEY) ? key.slice(GAME_KEY.length) : []));
    if (ids.length <= keepNewest) return;
    const entries = ids.map((id) => ({ id, playedAt: (this.get(id) ?? this.stored(id))?.playedAt ?? LOOKED_AT }));
    for (const { id } of entries.sort(latestFirst).slice(keepNewest)) {
      // Read afresh, since another tab may just have played it.
      const game = this.stored(id);
      if (!game || !isUnsent(game)) this.storage.remove(GAME_KEY + id);
    }
  }
}
