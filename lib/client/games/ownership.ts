import type { SafeStorage } from "../storage";
import { randomUuid } from "../uuid";
import { descriptorOf } from "./kinds";
import type { Library } from "./library";
import { hasUnsentMoves, isStarted, NOTHING_SENT, parseSavedGame } from "./saved-game";

export interface Identity {
  id: string;
  isGuest: boolean;
}

export const OWNER_KEY = "player";
const parkedKey = ({ id }: Identity): string => `parked:${id}`;

/** Whose games the library holds. It outlasts the cookie, so that games never pass to the wrong player. */
export class Ownership {
  constructor(
    private readonly library: Library,
    private readonly storage: SafeStorage,
  ) {}

  owner(): Identity | null {
    const stored = this.storage.read(OWNER_KEY) as Identity | null;
    return typeof stored?.id === "string" ? stored : null;
  }

  /** A guest's games follow it into an account. An account's unsent ones are put aside until it comes back. */
  passTo(player: Identity): void {
    const last = this.owner();
    if (last?.id === player.id) return;
    if (last && !last.isGuest) {
      const unsent = this.library.all().filter(hasUnsentMoves);
      const isParked = unsent.length === 0 || this.storage.write(parkedKey(last), unsent);
      this.library.erase(isParked ? undefined : hasUnsentMoves);
    }
    this.storage.write(OWNER_KEY, player);

    const parked = this.storage.read(parkedKey(player));
    if (!Array.isArray(parked)) return;
    for (const game of parked.flatMap((value) => parseSavedGame(value) ?? [])) this.library.receive(game);
    if (this.library.isStoring) this.storage.remove(parkedKey(player));
  }

  forget(): void {
    this.storage.remove(OWNER_KEY);
    this.library.erase();
  }

  /** Keeps a lost guest's games for a new one. They need new ids, as the server may still hold the old. */
  startAfresh(): void {
    const newIds = new Map<string, string>();
    const renamed = (id: string): string => newIds.get(id) ?? newIds.set(id, randomUuid()).get(id)!;
    const copies = this.library
      .all()
      .filter((game) => isStarted(game) || game.conceded !== null)
      .map((game) => ({ ...descriptorOf(game).renamed(renamed), ...NOTHING_SENT }));
    this.forget();
    for (const game of copies) this.library.put(game);
  }
}
