// Several tabs and devices play, and change hands in every way that they can, over a hostile network.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setImmediate as settle } from "node:timers/promises";
import { RequestError } from "@/lib/client/api/request";
import { Failure } from "@/lib/client/failure";
import { holeGame } from "@/lib/client/games/rounds";
import { hasUnsentMoves, newGame } from "@/lib/client/games/saved-game";
import { KEY_PREFIX } from "@/lib/client/storage";
import { mersenneTwister } from "@/lib/engine/mersenne-twister";
import type { Move } from "@/lib/engine/move";
import { applyMove } from "@/lib/engine/replay";
import { holeGameId } from "@/lib/engine/round";
import type { Services } from "@/lib/server/services";
import { Device, type Tab } from "./browser";
import { Ledger } from "./ledger";
import { type Answer, type Call, DAILY_DATE, dealOf, serve } from "./site";

const STEPS = 50;
const MAX_GAMES = 4;
const COURSE = "2-3-4-5-6-7-8-9-10";
const PASSWORD = "a long enough password";

interface Packet {
  deliver(): Promise<void>;
  drop(): void;
  mayRepeat?: boolean;
}

class Schedule {
  readonly ledger: Ledger;
  private readonly random: () => number;
  /** Requests and answers wait here until they are delivered, repeated or dropped. */
  private readonly packets: Packet[] = [];
  private readonly devices: Device[];
  private readonly emails: string[] = [];
  private readonly faults: unknown[] = [];
  private gamesBegun = 0;
  private isPlaying = true;

  constructor(
    private readonly services: Services,
    seed: number,
  ) {
    this.random = mersenneTwister([seed]);
    this.ledger = new Ledger(services.sql);
    this.devices = Array.from({ length: this.pick([2, 2, 2, 3]) }, () => new Device(this.network));
    for (const device of this.devices) for (let count = this.pick([1, 2]); count > 0; count--) device.open();
  }

  private pick = <T>(items: readonly T[]) => items[Math.floor(this.random() * items.length)];
  private takePacket = () => this.packets.splice(Math.floor(this.random() * this.packets.length), 1)[0];
  private tabs = () => this.devices.flatMap((device) => device.tabs);

  private network = (call: Call, device: Device) =>
    new Promise<Answer>((resolve, reject) => {
      let isDropped = false;
      const drop = () => {
        isDropped = true;
        reject(new TypeError("Failed to fetch"));
      };
      const deliver = async () => {
        const answer = await serve(call);
        assert(answer.status < 500, `${call.method} ${call.path} answered ${answer.status}`);
        const gone = await this.ledger.noteAnswer(call, answer);
        const arrive = async () => {
          if (gone && !isDropped) this.ledger.noteSignIn(device, gone);
          resolve(answer);
        };
        this.packets.push({ deliver: arrive, drop });
      };
      this.packets.push({ deliver, drop, mayRepeat: call.method === "PUT" });
    });

  private async step(act: () => unknown) {
    await act();
    await settle();
    if (this.faults.length > 0) throw this.faults[0];
    for (const device of this.devices) {
      if (device.hasNews) this.spreadNews(device);
      if (device.isChanged) this.ledger.watch(device);
      device.isChanged = false;
      for (const tab of device.tabs) this.ledger.checkLabels(tab);
    }
  }

  /** News of a change of player arrives before the network could answer, but not before a tab can make one more move. */
  private spreadNews(device: Device) {
    const behind = device.tabs.filter((tab) => tab.unheard.has(`${KEY_PREFIX}era`));
    for (const tab of this.isPlaying && this.random() < 0.7 ? behind : []) this.move(tab);
    device.agree();
    device.hasNews = false;
    if (device.keys("late:").length > 0 && behind.length > 0) {
      this.ledger.tally.lateMoves += 1;
      void behind[0].sync.catchUp();
    }
  }

  private async calm(act: () => void) {
    await this.step(act);
    while (this.packets.length > 0) await this.step(() => this.takePacket().deliver());
  }

  /** The daily, two holes of a round where one device has both, and ordinary games. */
  private nextGame({ library }: Tab) {
    const deal = dealOf(++this.gamesBegun);
    if (deal.number === "1") return newGame({ ...deal, daily: DAILY_DATE });
    const first = { id: holeGameId(randomUUID(), 0), hole: 1, course: COURSE };
    const begun = library.all().find((game) => game.round)?.round;
    const round = deal.number === "2" ? first : deal.number === "3" && begun && { ...begun, hole: 2 };
    return round ? { ...holeGame(deal.rules, round), ...deal } : newGame(deal);
  }

  private move(tab: Tab) {
    const { table, library } = tab;
    const shown = table.state.get()?.game;
    if (!shown || !library.get(shown.id) || this.random() < 0.2) {
      const known = library.all();
      const isNew = this.gamesBegun < MAX_GAMES && (known.length === 0 || this.random() < 0.6);
      if (!isNew && known.length === 0) return;
      table.open(isNew ? this.nextGame(tab) : this.pick(known));
    }
    const { game, replay } = table.state.get()!;
    const chosen = this.pick(([..."1234567ddur"] as Move[]).filter((move) => applyMove(replay, move)));
    table.move(chosen);
    this.ledger.noteMove(tab.device, game.number!, replay.log + chosen, replay.log === "");
  }

  private async send({ sync, device }: Tab) {
    const games = sync.waiting();
    await sync.send();
    if (sync.state.get().trouble === "unreachable") this.ledger.noteUnreachable(device, games);
  }

  private signUp({ account }: Tab) {
    this.emails.push(`${randomUUID()}@example.com`);
    return account.signUp({ name: "Ann", email: this.emails.at(-1)!, password: PASSWORD });
  }

  private async link(tab: Tab) {
    const inviter = this.pick(this.tabs().filter(({ device }) => device !== tab.device && device.owner()));
    if (inviter) await tab.account.joinByCode((await inviter.account.createLinkCode(inviter.device.owner()!.id)).code);
  }

  /** Does something that a person does on the account page. Half the time, the network holds until it is done. */
  private chore(work: (tab: Tab) => unknown) {
    return (tab: Tab) => {
      const start = () =>
        void Promise.resolve(work(tab)).catch((error) => {
          if (!(error instanceof RequestError || error instanceof Failure)) this.faults.push(error);
        });
      return this.random() < 0.5 ? this.calm(start) : start();
    };
  }

  private actions(): [weight: number, act: (tab: Tab) => unknown][] {
    const hasAccount = ({ device }: Tab) => device.owner()?.isGuest === false && !device.owner()!.left;
    const signIn = ({ account }: Tab) => account.signIn({ email: this.pick(this.emails), password: PASSWORD });
    return [
      [30, (tab) => this.move(tab)],
      [10, (tab) => void this.send(tab)],
      [4, (tab) => void tab.sync.catchUp()],
      [5, (tab) => tab.hearOtherTabs()],
      [2, (tab) => tab.reload()],
      [3, ({ device }) => (device.isOnline = this.random() < 0.7)],
      [24, () => this.takePacket()?.deliver()],
      [2, () => this.pick(this.packets.filter(({ mayRepeat }) => mayRepeat))?.deliver()],
      [2, () => this.takePacket()?.drop()],
      // The sender gives up, and the request arrives all the same.
      [2, () => this.pick(this.packets)?.drop()],
      [3, this.chore((tab) => hasAccount(tab) || this.signUp(tab))],
      [3, this.chore((tab) => hasAccount(tab) || this.emails.length === 0 || signIn(tab))],
      [5, this.chore((tab) => hasAccount(tab) || this.link(tab))],
      [2, this.chore((tab) => tab.device.owner()?.left && tab.account.carryOnAsNewGuest())],
      [2, this.chore((tab) => tab.request("POST /api/auth/revoke-other-sessions", { body: {} }))],
      [2, ({ device }) => device.cookies.clear()],
      [1, this.chore((tab) => tab.device.owner() && tab.account.signOut())],
      [2, this.chore((tab) => tab.device.owner() && tab.account.deleteEverything(tab.device.owner()!.id))],
    ];
  }

  async play() {
    const weighted = this.actions().flatMap(([weight, act]) => Array<typeof act>(weight).fill(act));
    for (let count = 0; count < STEPS; count++)
      await this.step(() => this.pick(weighted)(this.pick(this.pick(this.devices).tabs)));
    this.isPlaying = false;
  }

  /** The network mends, someone carries on at each device, and every player with games set aside comes back. */
  async mend() {
    const { auth, db } = this.services;
    await this.calm(() => this.devices.forEach((device) => (device.isOnline = true)));
    for (const device of this.devices) device.agree();
    for (const device of this.devices) {
      const [tab] = device.tabs;
      await this.calm(() => void tab.comeBack());
      assert(!device.owner() || this.ledger.heirOf(device.owner()!.id), "a device has not learnt of a deletion");
      if (device.owner()?.left) await this.calm(() => void tab.account.carryOnAsNewGuest());
      for (let key; (key = device.keys("parked:")[0]);) {
        const userId = this.ledger.heirOf(key.slice("parked:".length));
        assert(userId, "a deleted player's games are still set aside");
        const answer = new Headers();
        auth.setSession(new Headers(), answer, await auth.createSession(db, { userId, ipAddress: "", userAgent: "" }));
        device.takeCookies(answer.getSetCookie());
        this.ledger.noteSignIn(device, new Set());
        await this.calm(() => void tab.comeBack());
        assert(!device.keys("parked:").includes(key), "a player who is back has games still set aside");
      }
    }
    // The earlier devices have yet to hear what the later ones sent.
    for (const device of this.devices.slice(0, -1)) await this.calm(() => void device.tabs[0].comeBack());
  }

  /** Every tab shows its player's games, all saved, and nothing else. */
  async check() {
    const rows = await this.ledger.checkServer();
    const linesOf = (games) => Object.fromEntries(games.map(({ id, lines }) => [id, lines.toSorted()]));
    for (const device of this.devices) {
      assert.deepEqual([...device.keys("parked:"), ...device.keys("late:")], []);
      const own = rows.filter(({ userId }) => userId === device.owner()?.id);
      for (const tab of [...device.tabs, device.open()]) {
        tab.hearOtherTabs();
        assert.deepEqual(linesOf(tab.library.all()), linesOf(own));
        assert.deepEqual(tab.library.all().filter(hasUnsentMoves), []);
      }
    }
    return { diverged: Number(rows.some(({ lines }) => lines.length > 1)), ...this.ledger.tally };
  }
}

/** Runs seeded schedules, and gives those that broke a rule, and how many met each hard case. */
export async function runSchedules(
  services: Services,
  count: number,
  atOnce = 1,
  onProgress?: (seed: number, failures: string[]) => void,
) {
  const failures: string[] = [];
  const totals = { diverged: 0, handOvers: 0, setAside: 0, deletionsLearnt: 0, lateMoves: 0 };
  let next = 1;
  async function work() {
    while (next <= count) {
      const seed = next++;
      try {
        const schedule = new Schedule(services, seed);
        await schedule.play();
        await schedule.mend();
        for (const [name, times] of Object.entries(await schedule.check())) totals[name] += Math.sign(times);
      } catch (cause) {
        failures.push(`Schedule ${seed}: ${(cause as Error).message}`);
      }
      onProgress?.(seed, failures);
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work));
  return { failures, ...totals };
}
