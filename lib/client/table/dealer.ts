import type { Rules } from "../../engine/rules";
import type { Client } from "../client";
import { gameOn, isStarted, newGame, type SavedGame } from "../games/saved-game";
import { Observable } from "../observable";
import { preferences } from "../preferences";
import { type DealChoice, freshDeal } from "./fresh-deal";
import type { Table } from "./table";

/** Which game a page is for. */
export type GameSource = { kind: "latest" } | { kind: "layout"; rules: Rules; layout: string; number: string | null };

/** How long an empty table waits to hear of a game from another device. */
const CATCH_UP_PATIENCE_MS = 3000;
/** Puts a deal that nobody chose behind every game that was played, on any device. */
const BEFORE_ANY_PLAY = 1;

/** Decides which game is on the table. */
export class Dealer {
  /** Why no game could be dealt. */
  readonly failure = new Observable<string | null>(null);
  private lastRequest = 0;
  private isOpening = false;

  constructor(
    private readonly table: Table,
    private readonly client: Client,
    private source: GameSource,
  ) {}

  /** Opens the page's game, and keeps the table on it. Gives a function that stops. */
  start(): () => void {
    const stop = this.client.library.games.subscribe(() => this.keepUp());
    this.keepUp();
    return stop;
  }

  /** Deals a new game. The one on the table stays in the library. */
  async deal(choice: DealChoice): Promise<void> {
    const request = ++this.lastRequest;
    const deal = await freshDeal(choice).catch(() => null);
    if (request !== this.lastRequest) return;
    if (deal) this.resume(gameOn(deal));
    else this.fail();
  }

  /** A won game takes no more moves, so playing its deal again is a new game. */
  playAgain({ rules, layout, number, facts }: SavedGame): void {
    this.resume(newGame({ rules, layout, number, facts }));
  }

  /** Makes a game the one last played, and goes to `/`, which always shows that one. */
  resume(game: SavedGame): void {
    this.source = { kind: "latest" };
    if (location.pathname !== "/") history.replaceState(null, "", "/");
    this.open({ ...game, playedAt: this.client.library.nextPlayedAt() });
  }

  private wanted(): SavedGame | undefined {
    const { source } = this;
    const games = this.client.library.all();
    if (source.kind === "latest") return games[0];
    return games.find(({ rules, layout }) => rules === source.rules && layout === source.layout);
  }

  private keepUp(): void {
    const shown = this.table.state.get()?.game;
    const game = this.wanted();
    if (!game) return void this.openUnplayed();
    if (game.id === shown?.id) return this.table.follow();
    this.open(game, shown && isStarted(game) ? "This is the game you played last." : undefined);
  }

  private async openUnplayed(): Promise<void> {
    if (this.isOpening) return;
    this.isOpening = true;
    // Whatever was on show has been erased, by signing out.
    this.table.state.set(null);
    const patience = new Promise((resolve) => setTimeout(resolve, CATCH_UP_PATIENCE_MS));
    const [game] = await Promise.all([
      this.unplayedGame().catch(() => null),
      Promise.race([this.client.caughtUp, patience]),
    ]);
    this.isOpening = false;
    if (this.wanted()) return;
    if (game) this.open(game);
    else this.fail();
  }

  private async unplayedGame(): Promise<SavedGame> {
    if (this.source.kind === "layout") return newGame(this.source);
    return { ...gameOn(await freshDeal(preferences.get())), playedAt: BEFORE_ANY_PLAY };
  }

  private open(game: SavedGame, notice?: string): void {
    this.failure.set(null);
    this.client.watched.clear();
    this.client.watched.add(game.id);
    this.table.open(game, notice);
  }

  private fail(): void {
    const reason = "No deal could be fetched. Check your connection and try again.";
    if (this.table.state.get()) this.table.say(reason, "refusal");
    else this.failure.set(reason);
  }
}
