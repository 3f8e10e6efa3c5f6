import type { Rules } from "../../engine/rules";
import type { Client } from "../client";
import { descriptorOf } from "../games/kinds";
import { currentLine, gameOn, isFinished, isStarted, newGame, type SavedGame } from "../games/saved-game";
import type { Remote } from "../games/sync";
import { Observable } from "../observable";
import { beginUnlessUnderWay } from "./fresh-cards";
import { type DealChoice, freshDeal, unsentLayouts } from "./fresh-deal";
import type { Remark } from "./remarks";
import { type GameSource, LATEST } from "./sources";
import type { Table } from "./table";

/** How long an empty table waits to hear of a game from another device. */
const CATCH_UP_PATIENCE_MS = 3000;

/** Decides which game is on the table. */
export class Dealer {
  /** Why there is no game. */
  readonly failure = new Observable<Error | null>(null);
  /** A game played more recently elsewhere, which has not been allowed to push aside the one in play. */
  readonly offer = new Observable<SavedGame | null>(null);
  private isOpening = true;
  private lastRequest = 0;
  private isBeginning = false;

  constructor(
    private readonly table: Table,
    private readonly client: Client,
    private source: GameSource,
  ) {}

  /** Opens the page's game, and keeps the table on it. Gives a function that stops. */
  start(): () => void {
    this.client.sync.watch(() => this.watched());
    const stop = this.client.library.games.subscribe(() => this.keepUp());
    void this.client.caughtUp.then(() => (this.isOpening = false));
    this.keepUp();
    return stop;
  }

  /** Asks whether an unfinished game has been played on elsewhere. */
  lookElsewhere(): void {
    const shown = this.table.state.get()?.game;
    if (shown && !isFinished(shown)) void this.client.sync.fetchWatched();
  }

  /** Deals a new game. The one on the table stays in the library. */
  async deal(choice: DealChoice): Promise<void> {
    const request = ++this.lastRequest;
    this.table.say({ code: "dealing" });
    const deal = await freshDeal(choice, unsentLayouts(this.client.library)).catch(() => null);
    if (request !== this.lastRequest) return;
    if (deal) this.switchTo(gameOn(deal));
    else this.table.say({ code: "no-deal" });
  }

  /** Goes to a numbered deal's page: to the game under way on it, if there is one, and else to fresh cards. */
  async dealNumber(rules: Rules, number: bigint): Promise<void> {
    const path = `/deal/${number}?rules=${rules}`;
    await beginUnlessUnderWay(this.client.library, path);
    location.assign(path);
  }

  /** A won game takes no more moves, so playing its deal again is a new game. It is a free one, unless it `staysDaily`. */
  playAgain({ rules, layout, number, facts, daily, band }: SavedGame, staysDaily = false): void {
    this.switchTo({ ...newGame({ rules, layout, number, facts }), ...(staysDaily && { daily, band }) });
  }

  /** Carries a game on under Wrap, which allows every move that the other rules do. A game's rules never change, so it is a new one. */
  playOnUnderWrap(game: SavedGame): void {
    const { layout, number, elapsedMs } = game;
    this.switchTo({
      ...newGame({ rules: "wrap", layout, number }),
      lines: [currentLine(game)],
      elapsedMs,
      linked: true,
    });
  }

  /** Puts this hole on the card as it stands, and moves to the next if there is one. */
  finishHole(): void {
    this.table.concede();
    const shown = this.table.state.get()?.game;
    const next = shown && descriptorOf(shown).next(this.client.library);
    if (next) this.switchTo(next);
  }

  /** Makes a game the one last played. If this page is for another, goes to `/`, which opens on that one. */
  switchTo(game: SavedGame): void {
    const { library } = this.client;
    library.put({ ...game, playedAt: library.nextPlayedAt() });
    if (!this.source.matches(game)) {
      if (library.isStoring) return location.assign("/");
      // Loading a page would forget the game.
      history.replaceState(null, "", "/");
      this.source = LATEST;
    }
    if (this.table.state.get()?.game.id !== game.id) this.open(library.get(game.id) ?? game);
  }

  private watched(): Remote[] {
    const shown = this.table.state.get()?.game;
    const remotes = [
      this.source.remote,
      shown && descriptorOf(shown).companions,
      !!shown?.sentLines.length && { id: shown.id },
    ];
    return remotes.filter((remote) => !!remote);
  }

  private wanted(): SavedGame | undefined {
    return this.client.library.all().find((game) => this.source.matches(game));
  }

  private keepUp(): void {
    const shown = this.table.state.get()?.game;
    const game = this.wanted();
    if (!game) return void this.begin();
    if (game.id !== shown?.id && !this.isInPlay(shown)) {
      return this.open(game, shown && isStarted(game) ? { code: "played-last" } : undefined);
    }
    this.offer.set(game.id === shown?.id ? null : game);
    this.table.follow();
  }

  private isInPlay(shown: SavedGame | undefined): boolean {
    const game = shown && this.client.library.get(shown.id);
    return !this.isOpening && !!game && isStarted(game) && !isFinished(game);
  }

  private open(game: SavedGame, remark?: Remark): void {
    this.failure.set(null);
    this.offer.set(null);
    this.table.open(game, remark);
    const { library, sync } = this.client;
    if (descriptorOf(game).companions) void sync.fetchWatched();
    // Resuming a game is choosing it, even before the next move.
    if (isStarted(game) && !isFinished(game) && library.all()[0].id !== game.id)
      library.put({ ...game, playedAt: library.nextPlayedAt() });
  }

  private async begin(): Promise<void> {
    if (this.isBeginning) return;
    this.isBeginning = true;
    // Whatever was on show has been erased, by signing out.
    this.table.state.set(null);
    const patience = new Promise((resolve) => setTimeout(resolve, CATCH_UP_PATIENCE_MS));
    const [begun] = await Promise.allSettled([this.source.begin(), Promise.race([this.client.caughtUp, patience])]);
    this.isBeginning = false;
    if (this.wanted()) return this.keepUp();
    if (begun.status === "fulfilled") this.client.library.put(begun.value);
    else this.failure.set(begun.reason);
  }
}
