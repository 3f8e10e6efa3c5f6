// Who played each move, and so who must hold it and who may. It watches devices and the wire, and trusts neither end.
import assert from "node:assert/strict";
import { PLAYER_HEADER } from "@/lib/api/limits";
import type { Owner } from "@/lib/client/games/ownership";
import type { SavedGame } from "@/lib/client/games/saved-game";
import { covers } from "@/lib/engine/lines";
import type { Services } from "@/lib/server/services";
import type { Device, Tab } from "./browser";
import type { Answer, Call } from "./site";

/** A line as it stood after a move. Every game has a deal of its own, by which its copies are known too. */
interface Play {
  deal: string;
  line: string;
  device: Device;
  /** Nobody else may ever hold it. */
  allowed: Set<string>;
  /** One of each claim's players must hold it in the end. Clearing a device gives up the claims that rest on it. */
  claims: { players: Set<string>; restsOn: Device | null }[];
}

/** What is known of a device since a player was last signed in there. */
class Seat {
  owner: Owner | null = null;
  /** Those stored when it was last looked at, and the moves made since. */
  games: Pick<SavedGame, "number" | "lines" | "sentLines">[] = [];
  /** Moves made with nobody signed in, which are the next player's. */
  unowned = new Set<Play>();
  /** Games begun with nobody signed in. */
  begunUnowned = new Set<string>();
  /** Games so new that the server has been neither reached nor missed. Either player may have begun them. */
  justBegun = new Set<string>();
  /** The players that had gone by the time that the present cookie was given. */
  goneAtSignIn = new Set<string>();
}

export class Ledger {
  readonly plays: Play[] = [];
  readonly tally = { handOvers: 0, deletionsLearnt: 0, setAside: 0, lateMoves: 0 };
  /** Each player that has existed: itself, or the one that it joined, or null once deleted. */
  private readonly heirs = new Map<string, string | null>();
  private readonly saved = new Map<string, { player: string; lines: string[] }>();
  private readonly clearings = new Map<Device, number>();
  private readonly seats = new Map<Device, Seat>();

  constructor(private readonly sql: Services["sql"]) {}

  heirOf = (id: string) => this.heirs.get(id) ?? null;
  private living = () => [...this.heirs.keys()].filter((id) => this.heirOf(id) === id);
  private seatOf = (device: Device) => this.seats.get(device) ?? this.seats.set(device, new Seat()).get(device)!;
  private playsIn = (games: { number: string | null; lines: string[] }[]) =>
    this.plays.filter(({ deal, line }) => games.some((game) => game.number === deal && covers(game.lines, line)));

  private claim(play: Play, player: string, restsOn: Device | null) {
    play.allowed.add(player);
    play.claims.push({ players: new Set([player]), restsOn });
  }

  /** For an answer that changes the cookie, gives the players that have gone by now. */
  async noteAnswer({ method, path, headers }: Call, { status, body }: Answer) {
    if (status !== 200) return;
    if (method === "PUT") {
      const player = headers[PLAYER_HEADER];
      this.saved.set(body.id, { player, lines: body.lines });
      for (const play of this.playsIn([body])) play.claims.push({ players: new Set([player]), restsOn: null });
    } else if (method === "DELETE" || /sign-(in|up)|redeem/.test(path)) {
      const heir = body.user?.id ?? body.id ?? null;
      if (heir) this.heirs.set(heir, heir);
      if (headers.cookie) {
        const { rows } = await this.sql.query("SELECT id FROM users WHERE id = ANY($1)", [this.living()]);
        for (const [id, was] of this.heirs) if (was && !rows.some((row) => row.id === was)) this.heirs.set(id, heir);
      }
      return new Set([...this.heirs.keys()].filter((id) => this.heirOf(id) !== id));
    }
  }

  noteSignIn(device: Device, gone: Set<string>) {
    this.seatOf(device).goneAtSignIn = gone;
  }

  noteMove(device: Device, deal: string, line: string, isFirst: boolean) {
    const seat = this.seatOf(device);
    const play: Play = { deal, line, device, allowed: new Set(), claims: [] };
    this.plays.push(play);
    seat.games.push({
      sentLines: [],
      ...seat.games.find(({ number }) => number === deal),
      number: deal,
      lines: [line],
    });
    const player = seat.owner && !seat.owner.left && this.heirOf(seat.owner.id) ? seat.owner.id : null;
    if (isFirst) (player ? seat.justBegun : seat.begunUnowned).add(deal);
    if (player) this.claim(play, player, device);
    else seat.unowned.add(play);
  }

  /** These games were tried while their player seemed signed in, so they are beyond doubt that player's. */
  noteUnreachable(device: Device, games: SavedGame[]) {
    for (const { number } of games) this.seatOf(device).justBegun.delete(number!);
  }

  private cleared(device: Device) {
    for (const play of this.plays) play.claims = play.claims.filter(({ restsOn }) => restsOn !== device);
    this.seats.set(device, Object.assign(new Seat(), { goneAtSignIn: this.seatOf(device).goneAtSignIn }));
  }

  /** Sees whether a device has changed hands since the last step. */
  watch(device: Device) {
    const clearing = device.read("rewrites")?.lastClearing ?? 0;
    if (clearing > (this.clearings.get(device) ?? 0)) this.cleared(device);
    this.clearings.set(device, clearing);
    const seat = this.seatOf(device);
    const [last, owner] = [seat.owner, device.owner()];
    if (last && this.heirOf(last.id) === null && owner?.id !== last.id) this.learntDeletion(seat);
    if (owner && !owner.left && (owner.id !== last?.id || last.left)) this.signedIn(device, seat, owner.id);
    seat.owner = owner;
    seat.games = [...device.games(), ...device.keys("late:").flatMap((key) => device.read(key).games)];
    if (!owner?.left) for (const game of seat.games) if (game.sentLines.length > 0) seat.justBegun.delete(game.number!);
  }

  /** What the server had is gone. Of the rest, games begun since must be kept, and others may be. */
  private learntDeletion(seat: Seat) {
    this.tally.deletionsLearnt += 1;
    for (const play of seat.unowned) if (!seat.begunUnowned.has(play.deal)) seat.unowned.delete(play);
    for (const game of seat.games) if (game.sentLines.length === 0) seat.justBegun.add(game.number!);
  }

  private signedIn(device: Device, seat: Seat, player: string) {
    const last = seat.owner;
    const isOther = !!last && this.heirOf(last.id) !== this.heirOf(player);
    const mayBeLostGuest = isOther && last.isGuest && !seat.goneAtSignIn.has(last.id);
    if (isOther) this.tally.handOvers += 1;
    if (isOther && device.keys("parked:").length > 0) this.tally.setAside += 1;
    for (const play of seat.unowned) this.claim(play, player, device);
    // A move that another tab had overwritten was on the device too, though only its own tab held it.
    const late = device
      .keys("late:")
      .map(device.read)
      .flatMap(({ owner, games }) => (owner.id === last?.id ? games : []));
    for (const play of this.playsIn([...seat.games, ...late])) {
      if (!mayBeLostGuest && !seat.justBegun.has(play.deal)) continue;
      play.allowed.add(player);
      for (const { players, restsOn } of play.claims) if (restsOn === device) players.add(player);
      if (mayBeLostGuest && this.heirOf(last.id) === last.id) this.claim(play, player, device);
    }
    seat.unowned.clear();
    seat.begunUnowned.clear();
  }

  /** "Saved" is said only of moves that the server has taken for the device's present player. */
  checkLabels(tab: Tab) {
    const { owner } = this.seatOf(tab.device);
    for (const game of tab.library.all().filter((game) => tab.label(game) === "saved")) {
      const saved = this.saved.get(game.id);
      assert(saved && owner && this.heirOf(saved.player) === this.heirOf(owner.id), "Saved, but not for this player");
      assert(
        game.lines.every((line) => covers(saved.lines, line)),
        "Saved, but the server lacks a move",
      );
    }
  }

  /** Holds the database to the ledger, and gives its games. */
  async checkServer() {
    const { rows } = await this.sql.query(
      `SELECT games.id, games."userId", number, lines, "gameId" IS NOT NULL AS "isAttempt"
       FROM games LEFT JOIN attempts ON "gameId" = games.id WHERE games."userId" = ANY($1)`,
      [[...this.heirs.keys()]],
    );
    for (const { userId, number, lines } of rows) {
      const own = this.plays.filter(
        ({ deal, allowed }) => deal === number && [...allowed].some((id) => this.heirOf(id) === userId),
      );
      for (const line of lines)
        assert(
          covers(
            own.map((play) => play.line),
            line,
          ),
          `${line} on deal ${number} went to the wrong player`,
        );
    }
    for (const { deal, line, claims } of this.plays) {
      const holds = (player: string | null) =>
        player === null || rows.some((row) => row.userId === player && row.number === deal && covers(row.lines, line));
      for (const { players } of claims)
        assert([...players].map(this.heirOf).some(holds), `${line} on deal ${deal} was lost`);
    }
    assert(rows.filter(({ isAttempt }) => isAttempt).length <= 1, "one play of the daily counts twice");
    return rows;
  }
}
