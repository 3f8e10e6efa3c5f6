import type { Game, GameQuery } from "../../api/games";
import { covers } from "../../engine/lines";
import { hasStatus, onLocalClock } from "../api/request";
import { Observable } from "../observable";
import type { SafeStorage } from "../storage";
import { descriptorOf } from "./kinds";
import type { Library } from "./library";
import { type Identity, Ownership } from "./ownership";
import { fromServer, isUnsent, LOOKED_AT, outcomeOf, type SavedGame, toServer } from "./saved-game";
import type { GameServer } from "./server";

/** Answers that sending the same game again cannot change. */
const FINAL_REFUSALS = [400, 404, 409, 413, 422];

/** One game on the server, or those that a query finds. */
export type Remote = { id: string } | GameQuery;

export interface SyncState {
  /** Undefined until the server has said. */
  player: Identity | null | undefined;
  /** Why nothing can be sent just now. */
  trouble: "unreachable" | "signed-out" | null;
  /** Games that the server will not take, with its error code. They stay in the library. */
  refusals: ReadonlyMap<string, string>;
}

/** All of a game's moves that rankings, cards and statistics depend on. */
function resultOf(game: SavedGame): string {
  const { status, score, assisted } = outcomeOf(game);
  return [status, status !== "playing" && score, assisted, descriptorOf(game).attempt()?.state].join();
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
  }

  waiting(): SavedGame[] {
    return this.library.all().filter((game) => isUnsent(game) && !this.state.get().refusals.has(game.id));
  }

  /** Sends what is unsent, after any sending already under way. */
  send(): Promise<void> {
    return (this.sending = this.sending.then(() => this.reportingTrouble(() => this.sendWaiting())));
  }

  /** Sends without waiting its turn, for a page that is about to close. */
  sendAtOnce(): void {
    if (this.state.get().player) for (const game of this.waiting()) this.sendGame(game).catch(() => {});
  }

  /** Names the games on show, which each catch-up fetches however old they are. */
  watch(watched: () => Remote[]): void {
    this.watched = watched;
  }

  /** Fetches the games last played on any device. */
  catchUp(): Promise<void> {
    return this.reportingTrouble(async () => {
      const owner = this.ownership.owner()?.id;
      const player = await this.server.whoAmI();
      // The answer is stale if someone has signed in or out meanwhile, here or in another tab.
      if (owner !== this.ownership.owner()?.id && player?.id !== this.ownership.owner()?.id) return;
      this.notePlayer(player);
      if (!player) return;
      const era = this.library.era();
      const games = (await Promise.all([{}, ...this.watched()].map((remote) => this.fetchGames(remote)))).flat();
      // Newest first, so that the table goes straight to the one last played.
      if (era === this.library.era()) for (const game of games) this.receive(game);
    });
  }

  /** Fetches only the games on show. A failure is left for the next save or catch-up to report. */
  async fetchWatched(): Promise<void> {
    const [{ player }, era] = [this.state.get(), this.library.era()];
    if (!player) return;
    const games = await Promise.all(this.watched().map((remote) => this.fetchGames(remote).catch(() => [])));
    if (era === this.library.era()) for (const game of games.flat()) this.receive(game);
  }

  /** Leaves nothing of the player in this browser. */
  forgetPlayer(): void {
    this.ownership.forget();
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
      resultOf({ ...known, lines: known.sentLines }) === resultOf({ ...known, lines });
    this.serverChange.set(isSameResult ? "moves" : "result");
  }

  private async fetchGames(remote: Remote): Promise<Game[]> {
    try {
      return "id" in remote ? [await this.server.readGame(remote.id)] : (await this.server.listGames(remote)).games;
    } catch (error) {
      if (hasStatus(error, 400, 404)) return [];
      throw error;
    }
  }

  /** The cookie has gone, or is dead. What becomes of the games here is the player's to say. */
  private mustSignInAgain(): boolean {
    return this.state.get().player === null && this.ownership.owner() !== null;
  }

  private notePlayer(player: Identity | null): void {
    if (player) this.ownership.passTo(player);
    // What was refused to one player may belong to the next.
    if (player?.id !== this.state.get().player?.id) this.state.patch({ refusals: new Map() });
    this.state.patch({ player });
  }

  private async reportingTrouble(exchange: () => Promise<void>): Promise<void> {
    try {
      await exchange();
      this.state.patch({ trouble: this.mustSignInAgain() ? "signed-out" : null });
    } catch (error) {
      this.state.patch({ trouble: "unreachable", ...(hasStatus(error, 401) && { player: undefined }) });
    }
  }

  private async sendWaiting(): Promise<void> {
    if (this.waiting().length === 0) return;
    if (!this.state.get().player) this.notePlayer(await this.server.whoAmI());
    if (this.mustSignInAgain() || this.waiting().length === 0) return;
    if (!this.state.get().player) this.notePlayer(await this.server.signInAsGuest());
    let fault: unknown;
    // Oldest first, so that the server's order of play matches this device's.
    for (const { id } of this.waiting().reverse()) {
      const game = this.library.get(id);
      // A fault of the server's may concern this game alone, so the others are still tried.
      if (game)
        await this.sendGame(game).catch((error: unknown) =>
          hasStatus(error, 500) ? (fault = error) : Promise.reject(error),
        );
    }
    if (fault) throw fault;
  }

  private async sendGame(game: SavedGame): Promise<void> {
    const era = this.library.era();
    try {
      const merged = await this.server.saveGame(game.id, toServer(game));
      if (era === this.library.era()) this.receive(merged);
    } catch (error) {
      if (!hasStatus(error, ...FINAL_REFUSALS)) throw error;
      this.state.patch({ refusals: new Map(this.state.get().refusals).set(game.id, error.code) });
    }
  }
}
