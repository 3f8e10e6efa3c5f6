import type { Game, GameQuery } from "../../api/games";
import { covers } from "../../engine/lines";
import { resultOf } from "../../engine/result";
import { hasStatus, onLocalClock } from "../api/request";
import { Failure } from "../failure";
import { Observable } from "../observable";
import type { SafeStorage } from "../storage";
import type { Library } from "./library";
import { type Identity, Ownership } from "./ownership";
import { DEALT_UNASKED, fromServer, isPlayed, isUnsent, LOOKED_AT, type SavedGame, toServer } from "./saved-game";
import type { GameServer } from "./server";

/** Answers that sending the same game again cannot change. */
const FINAL_REFUSALS = [400, 404, 409, 413, 422];

/** One game on the server, or those that a query finds. */
export type Remote = { id: string } | GameQuery;

export interface SyncState {
  /** Undefined until the server has said. */
  player: Identity | null | undefined;
  /** Why nothing can be sent just now. */
  trouble: "unreachable" | "signed-out" | "cookies-blocked" | "unknown-host" | "limited" | null;
  /** Games that the server will not take, with its error code. They stay in the library. */
  refusals: ReadonlyMap<string, string>;
}

/** All of a game's moves that rankings, cards and statistics depend on. */
function resultKey(game: SavedGame): string {
  const { first, final, isOver, outcome } = resultOf(game);
  return [first?.score, final?.score, isOver, outcome.assisted].join();
}

function troubleFrom(error: unknown): SyncState["trouble"] {
  if (error instanceof Failure && error.code === "cookies-blocked") return "cookies-blocked";
  if (hasStatus(error, 403) && error.code === "foreign_origin") return "unknown-host";
  return hasStatus(error, 429) ? "limited" : "unreachable";
}

/** Exchanges games with the server. It has no timers: `scheduleSync` decides when. */
export class Sync {
  readonly state = new Observable<SyncState>({ player: undefined, trouble: null, refusals: new Map() });
  /** What last changed on the server: only a game's moves, or its result too. */
  readonly serverChange = new Observable<"moves" | "result" | null>(null);
  readonly ownership: Ownership;
  private watched = (): Remote[] => [];
  private sending: Promise<void> = Promise.resolve();

  constructor(
    private readonly library: Library,
    private readonly server: GameServer,
    storage: SafeStorage,
  ) {
    this.ownership = new Ownership(library, storage);
    this.report(null);
  }

  waiting(): SavedGame[] {
    return this.library.all().filter((game) => isUnsent(game) && !this.state.get().refusals.has(game.id));
  }

  /** Sends what is unsent, after any sending already under way. */
  send(): Promise<void> {
    return (this.sending = this.sending.then(async () => {
      // Each try without cookies would make another guest, so it waits for the player to come back to the page.
      if (this.waiting().length > 0 && this.state.get().trouble !== "cookies-blocked")
        await this.reportingTrouble(() => this.sendWaiting());
    }));
  }

  /** Sends without waiting its turn, for a page that is about to close. */
  sendAtOnce(): void {
    if (this.state.get().player) for (const { id } of this.waiting()) this.sendGame(id).catch(() => {});
  }

  /** Names the games on show, which each catch-up fetches however old they are. */
  watch(watched: () => Remote[]): void {
    this.watched = watched;
  }

  /** Stops showing a player who has been signed out in another tab, without waiting for the server to say so. */
  followOtherTabs(): void {
    const [{ player }, owner] = [this.state.get(), this.ownership.owner()];
    if (player && player.id !== owner?.id) this.state.patch({ player: owner ? undefined : null, refusals: new Map() });
  }

  /** Fetches the games last played on any device. */
  catchUp(): Promise<void> {
    this.followOtherTabs();
    return this.reportingTrouble(async () => this.fetchLatest(await this.identify()));
  }

  /** Fetches only the games on show. Any failure but a sign-out is left for the next save or catch-up to report. */
  async fetchWatched(): Promise<void> {
    const [{ player }, era] = [this.state.get(), this.library.era()];
    if (!player) return;
    try {
      const games = await Promise.all(this.watched().map((remote) => this.fetchGames(player, remote)));
      if (era === this.library.era()) for (const game of games.flat()) this.receive(game);
    } catch (error) {
      if (hasStatus(error, 401)) await this.catchUp();
    }
  }

  /** Makes a change that gives this browser a new cookie, then fetches that player's games and sends what is waiting. */
  async changePlayer(change: (server: GameServer) => Promise<unknown>): Promise<void> {
    // Sent first, so that no new guest can be made while the cookie is being replaced.
    await this.send();
    await this.ownership.finishLeaving(() => this.server.signOut());
    await change(this.server);
    let isCookieLost = false;
    await this.reportingTrouble(async () => {
      const player = await this.identify();
      isCookieLost = player === null;
      const known = this.library.games.get();
      await this.fetchLatest(player);
      if (this.library.all().some(({ id }) => !known.has(id))) this.putUntouchedBehind();
    });
    if (isCookieLost) throw new Failure("cookies-blocked");
    await this.send();
  }

  /** Leaves nothing of any player in this browser. */
  forgetPlayer({ isServerTold }: { isServerTold: boolean }): void {
    this.ownership.forget(!isServerTold);
    this.state.set({ player: null, trouble: null, refusals: new Map() });
  }

  receive(game: Game): void {
    // Our own moves coming back say nothing new about when the game was played.
    const known = this.library.get(game.id);
    const isNews =
      !known || !game.lines.every((line) => covers(known.lines, line)) || (!known.conceded && !!game.conceded);
    this.library.receive(fromServer(game, isNews ? Math.min(onLocalClock(game.playedAt), Date.now()) : LOOKED_AT));
    if (known) this.noteChange(known, game);
    else this.serverChange.set("result");
  }

  private noteChange(known: SavedGame, { lines, conceded }: Game): void {
    if (conceded === known.sentConceded && lines.every((line) => covers(known.sentLines, line))) return;
    const isSameResult =
      known.sentLines.length > 0 &&
      conceded === known.sentConceded &&
      resultKey({ ...known, lines: known.sentLines }) === resultKey({ ...known, lines });
    this.serverChange.set(isSameResult ? "moves" : "result");
  }

  /** Whoever joins another device has come for its game, however lately a deal was laid out here. */
  private putUntouchedBehind(): void {
    const isUntouched = (game: SavedGame): boolean => !isPlayed(game) && game.playedAt > DEALT_UNASKED;
    if (this.library.all().some(isUntouched))
      this.library.rewrite((game) => (isUntouched(game) ? { ...game, playedAt: DEALT_UNASKED } : game));
  }

  private async fetchLatest(player: Identity | null): Promise<void> {
    if (!player) return;
    const era = this.library.era();
    const acknowledged = this.library.all().flatMap(({ id, sentLines }) => (sentLines.length > 0 ? id : []));
    const remotes = this.watched();
    const [latest, ...watched] = await Promise.all([
      this.server.listGames(player.id, {}),
      ...remotes.map((remote) => this.fetchGames(player, remote)),
    ]);
    if (era !== this.library.era()) return;
    const games = [...latest.games, ...watched.flat()];
    // Newest first, so that the table goes straight to the one last played.
    for (const game of games) this.receive(game);

    // What the server once took and now lacks, as after a restore from a backup, is not saved.
    const wasAskedFor = (id: string): boolean =>
      latest.next === null || remotes.some((remote) => "id" in remote && remote.id === id);
    const lost = acknowledged.filter((id) => wasAskedFor(id) && !games.some((game) => game.id === id));
    if (lost.length > 0) this.ownership.markUnsent(lost);
  }

  private async fetchGames({ id: as }: Identity, remote: Remote): Promise<Game[]> {
    try {
      if ("id" in remote) return [await this.server.readGame(as, remote.id)];
      return (await this.server.listGames(as, remote)).games;
    } catch (error) {
      if (hasStatus(error, 400, 404)) return [];
      throw error;
    }
  }

  /** Asks who this browser is, and settles whose its games are. */
  private async identify(): Promise<Identity | null> {
    const stamp = this.ownership.stamp();
    await this.ownership.finishLeaving(() => this.server.signOut());
    const question = this.ownership.question();
    const standing = await this.server.standing(question);
    // The answer is stale if someone has signed in or out meanwhile, here or in another tab.
    if (stamp !== this.ownership.stamp()) return this.identify();
    const { player } = standing;
    this.ownership.settle(standing, question.known);
    // What was refused to one player may be taken from the next.
    this.state.patch({ player, ...(player?.id !== this.state.get().player?.id && { refusals: new Map() }) });
    return player;
  }

  /** A device that has been signed out says so above all else, until the player chooses what to do. */
  private report(trouble: SyncState["trouble"]): void {
    this.state.patch({ trouble: this.ownership.owner()?.left ? "signed-out" : trouble });
  }

  private async reportingTrouble(exchange: () => Promise<unknown>): Promise<void> {
    let trouble = null;
    try {
      await exchange().catch(async (error: unknown) => {
        if (!hasStatus(error, 401)) throw error;
        await this.identify();
        await exchange();
      });
    } catch (error) {
      trouble = troubleFrom(error);
    }
    this.ownership.noteContact(trouble === null);
    this.report(trouble);
  }

  private async sendWaiting(): Promise<void> {
    const owner = this.ownership.owner();
    if (!owner || owner.left || owner.id !== this.state.get().player?.id) await this.identify();
    if (this.ownership.owner()?.left || this.waiting().length === 0) return;
    if (!this.ownership.owner()) {
      await this.server.signInAsGuest();
      if (!(await this.identify())) throw new Failure("cookies-blocked");
    }
    let fault: unknown;
    // Oldest first, so that the server's order of play matches this device's.
    for (const { id } of this.waiting().reverse()) {
      // A fault of the server's may concern this game alone, so the others are still tried.
      await this.sendGame(id).catch((error: unknown) =>
        hasStatus(error, 500) ? (fault = error) : Promise.reject(error),
      );
    }
    if (fault) throw fault;
  }

  private async sendGame(id: string, isCopy = false): Promise<void> {
    const [era, owner, game] = [this.library.era(), this.ownership.owner(), this.library.get(id)];
    if (!owner || owner.left || !game || !isUnsent(game)) return;
    try {
      const merged = await this.server.saveGame(owner.id, id, toServer(game));
      if (era === this.library.era()) this.receive(merged);
    } catch (error) {
      if (!hasStatus(error, ...FINAL_REFUSALS)) throw error;
      if (era !== this.library.era()) return;
      if (error.code === "not_found" && !isCopy)
        for (const copy of this.ownership.copyAway(game, owner)) await this.sendGame(copy.id, true);
      else this.state.patch({ refusals: new Map(this.state.get().refusals).set(id, error.code) });
    }
  }
}
