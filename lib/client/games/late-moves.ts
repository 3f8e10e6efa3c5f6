import type { SafeStorage } from "../storage";
import { randomUuid } from "../uuid";
import { type Absent, leaving, type Owner, withPlayOf } from "./hand-over";
import type { RewriteWatcher } from "./library";
import { parseSavedGame, type SavedGame } from "./saved-game";

const LATE_KEY = "late:";

interface Late {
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

  rescue(games: SavedGame[]): SavedGame[] {
    const [known, present] = [this.knownOwner, this.owner.read()];
    if (!known || games.length === 0) return games;
    const owner = leaving(known, games, false);
    if (present?.id !== known.id) {
      this.storage.write(LATE_KEY + randomUuid(), { owner, games });
      return [];
    }
    if (present.left) this.owner.write(withPlayOf(present, owner));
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
