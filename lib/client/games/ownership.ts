import type { Standing, StandingQuestion } from "../../api/players";
import { LEAVING_KEY, onLocalClock } from "../api/request";
import type { SafeStorage } from "../storage";
import {
  type Absent,
  afterDeletion,
  asUnsent,
  copyFor,
  type Division,
  handOver,
  type Identity,
  isUnknownToServer,
  leaving,
  type Owner,
  rejoining,
} from "./hand-over";
import { type Late, LateMoves } from "./late-moves";
import type { Library } from "./library";
import { mergeGames, parseSavedGame, type SavedGame } from "./saved-game";

export type { Identity, Owner };

export const OWNER_KEY = "player";
const PARKED_KEY = "parked:";
/** Set while the server is answering, and so has had every game within moments of its first move. */
const IN_TOUCH_KEY = "in-touch";
/** What shows the server that this device was its guest's, should the cookie be lost. */
const PROOF_KEY = "proof";
/** Begins the keys of `remembered.ts`. */
export const REMEMBERED_KEY = "remembered:";

const KEEP_ALL: Division = { keep: (game) => game, setAside: [] };

const fateOf = ({ gone }: Standing, id: string): Standing["gone"][number] | undefined =>
  gone.find((other) => other.id === id);
const isHere = (standing: Standing, id: string): boolean =>
  id === standing.player?.id || fateOf(standing, id)?.fate === "you";

/** A guest who has joined another player is reached by signing in, as an account is. */
const asReachable = (standing: Standing, absent: Absent): Absent => ({
  ...absent,
  isGuest: absent.isGuest && !fateOf(standing, absent.id),
});

/** Null while nobody else is signed in, when the games stay as they are. */
function divide(standing: Standing, absent: Absent, games: SavedGame[]): Division | null {
  const end = fateOf(standing, absent.id);
  if (end?.fate === "deleted") return afterDeletion(absent, onLocalClock(end.at));
  return standing.player && handOver(asReachable(standing, absent), games, standing.player);
}

/** Whose games the library holds. It outlasts the cookie, so that games never pass to the wrong player. */
export class Ownership {
  /** What storage would not take, which holds for as long as the page does. */
  private readonly unstored = new Map<string, unknown>();
  readonly lateMoves: LateMoves;

  constructor(
    private readonly library: Library,
    private readonly storage: SafeStorage,
  ) {
    this.lateMoves = library.watcher = new LateMoves(storage, {
      read: () => this.owner(),
      write: (owner) => this.write(OWNER_KEY, owner),
    });
  }

  owner(): Owner | null {
    const stored = this.read(OWNER_KEY) as Owner | null;
    return typeof stored?.id === "string" ? stored : null;
  }

  /** Changes whenever someone signs in or out, in any tab. */
  stamp(): string {
    return JSON.stringify([this.library.era(), this.owner()]);
  }

  /** What to ask the server: about the players who have games here. */
  question(): StandingQuestion {
    const [owner, proof] = [this.owner(), this.read(PROOF_KEY)];
    const owners = [owner, ...this.lateMoves.all().map((late) => late.owner)];
    return {
      known: [...new Set([...owners.flatMap((each) => each?.id ?? []), ...this.parkedFor()])],
      ...(owner?.isGuest && typeof proof === "string" && { lastGuest: { id: owner.id, proof } }),
    };
  }

  /** The unsent games of players who are no longer signed in here. */
  setAside(): SavedGame[] {
    return this.parkedFor().flatMap((id) => this.parked(id));
  }

  /** Gives every game here to the right player, now that the server has said who is here and who has gone. */
  settle(standing: Standing, asked: string[]): void {
    this.library.refresh();
    const last = this.owner();
    let owner: Owner | null = standing.player;
    const writeOwner = (): void => {
      // Games that have just changed hands are unknown to the server, but were not just begun.
      if (owner?.id !== last?.id) for (const key of [IN_TOUCH_KEY, ...this.rememberedKeys()]) this.write(key, null);
      if (JSON.stringify(owner) !== JSON.stringify(this.owner())) this.write(OWNER_KEY, owner);
    };
    if (last && !isHere(standing, last.id)) {
      // Moves that missed the hand-over to the last player follow the games that they were made in.
      const missed = last.left ? [] : this.lateMoves.all().filter(({ owner }) => !isHere(standing, owner.id));
      this.settleLateMoves(missed, { ...standing, player: last }, asked);
      const absent = leaving(last, this.library.all(), this.read(IN_TOUCH_KEY) !== null);
      const division = divide(standing, absent, this.library.all());
      if (!division) owner = asReachable(standing, absent);
      // With no division nothing changes, but other tabs must still tell their last moves from the next player's.
      if (division || !last.left) this.library.rewrite((division ?? KEEP_ALL).keep, { alongside: writeOwner });
      this.park(last.id, division);
    }
    writeOwner();
    if (!owner?.left && (standing.proof ?? null) !== this.read(PROOF_KEY))
      this.write(PROOF_KEY, standing.proof ?? null);
    this.lateMoves.noteInStep();
    this.settleLateMoves(this.lateMoves.all(), standing, asked);

    for (const id of this.parkedFor()) {
      const isBack = isHere(standing, id);
      if (isBack) for (const game of this.parked(id)) this.library.receive(game);
      if (isBack ? this.library.isStoring : fateOf(standing, id)?.fate === "deleted") this.write(PARKED_KEY + id, null);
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
    this.library.rewrite(() => null, { isClearing: true });
    this.lateMoves.discard();
    for (const key of [
      IN_TOUCH_KEY,
      PROOF_KEY,
      ...this.rememberedKeys(),
      ...this.parkedFor().map((id) => PARKED_KEY + id),
    ])
      this.write(key, null);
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

  private settleLateMoves(lates: Late[], standing: Standing, asked: string[]): void {
    for (const { owner, games, remove } of lates) {
      const division = isHere(standing, owner.id)
        ? KEEP_ALL
        : asked.includes(owner.id) && divide(standing, owner, games);
      if (!division) continue;
      this.write(IN_TOUCH_KEY, null);
      for (const game of games.flatMap((game) => division.keep(game) ?? []))
        this.library.receive(rejoining(this.library.games.get(), standing.player, game));
      this.park(owner.id, division);
      remove();
      this.library.removeOutdated();
    }
  }

  private park(id: string, division: Division | null): void {
    if (!division?.setAside.length) return;
    const games = new Map(this.parked(id).map((game) => [game.id, game]));
    for (const game of division.setAside) games.set(game.id, mergeGames(game, games.get(game.id) ?? game));
    this.write(PARKED_KEY + id, [...games.values()]);
  }

  private rememberedKeys(): string[] {
    return this.storage.keys().filter((key) => key.startsWith(REMEMBERED_KEY));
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
