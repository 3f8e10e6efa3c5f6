import type { SafeStorage } from "../storage";
import { randomUuid } from "../uuid";
import { type Absent, leaving, type Owner, rejoining, withPlayOf } from "./hand-over";
import type { RewriteWatcher } from "./library";
import { parseSavedGame, type SavedGame } from "./saved-game";

const LATE_KEY = "late:";

export interface Late {
  /** Whose games the tab took them to be. */
  owner: Absent;
  games: SavedGame[];
  remove(): void;
}

/**
 * Moves that one tab made while another was rewriting the library. If that gave the games away, they are stored with the
 * player that their tab knew of, so that `Ownership` can treat them as it did the rest.
 */
export class LateMoves implements RewriteWatcher {
  private knownOwner: Owner | null;

  constructor(
    private readonly storage: SafeStorage,
    private readonly owner: { read(): Owner | null; write(owner: Owner): void },
  ) {
    this.knownOwner = owner.read();
  }

  noteInStep(): void {
    this.knownOwner = this.owner.read();
  }

  rescue(moved: SavedGame[], before: SavedGame[], after: ReadonlyMap<string, SavedGame>): SavedGame[] {
    const [known, present] = [this.knownOwner, this.owner.read()];
    if (!known) return moved;
    if (present?.id !== known.id) {
      if (moved.length > 0)
        this.storage.write(LATE_KEY + randomUuid(), { owner: leaving(known, moved, false), games: moved });
      return [];
    }
    const games = moved.map((game) => rejoining(after, present, game));
    if (!present.left) return games;
    // A tab that had not heard of a game's first save took it to be just begun, and so the next player's.
    const saved = before.filter(({ id, sentLines }) => sentLines.length > 0 && !present.left?.[id]);
    const mistaken = saved.flatMap(({ id }) => after.get(id) ?? []);
    if (games.length > 0 || mistaken.length > 0) {
      const withMoves = withPlayOf(present, leaving(known, games, false));
      this.owner.write(withPlayOf(withMoves, leaving(known, mistaken, false)));
    }
    return games;
  }

  discard(): void {
    for (const { remove } of this.all()) remove();
  }

  all(): Late[] {
    return this.storage.keys().flatMap((key) => {
      const { owner, games } = Object(key.startsWith(LATE_KEY) && this.storage.read(key));
      if (typeof owner?.id !== "string" || !owner.left || !Array.isArray(games)) return [];
      return {
        owner,
        games: games.flatMap((value) => parseSavedGame(value) ?? []),
        remove: () => this.storage.remove(key),
      };
    });
  }
}
