// Real tables, libraries and syncs in several tabs and devices, against the real use cases, over a hostile network.
import assert from "node:assert/strict";
import { setImmediate as settle } from "node:timers/promises";
import { ERROR_STATUSES, isApiError } from "@/lib/api/errors";
import { RequestError } from "@/lib/client/api/request";
import { Library } from "@/lib/client/games/library";
import { hasUnsentMoves, newGame } from "@/lib/client/games/saved-game";
import type { GameServer } from "@/lib/client/games/server";
import { Sync } from "@/lib/client/games/sync";
import { KEY_PREFIX, SafeStorage } from "@/lib/client/storage";
import { Table } from "@/lib/client/table/table";
import { mergeLines } from "@/lib/engine/lines";
import { mersenneTwister } from "@/lib/engine/mersenne-twister";
import type { Move } from "@/lib/engine/move";
import { applyMove } from "@/lib/engine/replay";
import { readGame } from "@/lib/server/features/games/read-games";
import type { Player } from "@/lib/server/features/players/identify";
import type { Db } from "@/lib/server/plumbing/database/database";
import { referenceDeals } from "./fixtures";
import { MemoryStorage } from "./memory-storage";
import { createPlayer, listPage, saveBody } from "./use-cases";

const STEPS = 90;
const DEAL = { rules: "wrap", layout: referenceDeals[1].layout, facts: { best: -7, difficulty: "medium" } } as const;

interface Packet {
  deliver(): Promise<void>;
  drop(): void;
}

class Device {
  storage = new MemoryStorage();
  tabs: Tab[] = [];
  isOnline = true;
}

/** Requests and answers wait in `packets` until the schedule delivers, repeats or drops them. */
function serverOver(packets: Packet[], device: Device, db: Db, player: Player): GameServer {
  const call = <T>(work: () => Promise<T>) =>
    new Promise<T>((resolve, reject) => {
      const drop = () => reject(new RequestError(0));
      if (!device.isOnline) return drop();
      async function deliver() {
        const answer = await work().then(
          (value) => () => resolve(value),
          (error) => {
            if (!isApiError(error)) throw error;
            return () => reject(new RequestError(ERROR_STATUSES[error.code], error.code));
          },
        );
        packets.push({ deliver: async () => answer(), drop });
      }
      packets.push({ deliver, drop });
    });
  return {
    whoAmI: async () => player,
    signInAsGuest: async () => player,
    saveGame: (id, save) => call(() => saveBody(db, player, id, save)),
    readGame: (id) => call(() => readGame({ db }, player, id)),
    listGames: () => call(() => listPage(db, player, {})),
  };
}

class Tab {
  /** Keys that other tabs have written, with what this tab still reads there until it hears of it. */
  unheard = new Map<string, string | null>();
  library: Library;
  sync: Sync;
  table: Table;

  constructor(device: Device, server: GameServer) {
    const shared = device.storage;
    const storage = new SafeStorage(() => ({
      length: shared.length,
      key: (index) => shared.key(index),
      removeItem: (key) => shared.removeItem(key),
      getItem: (key) => (this.unheard.has(key) ? this.unheard.get(key)! : shared.getItem(key)),
      setItem: (key, value) => {
        for (const tab of device.tabs) if (!tab.unheard.has(key)) tab.unheard.set(key, shared.getItem(key));
        this.unheard.delete(key);
        shared.setItem(key, value);
      },
    }));
    this.library = new Library(storage);
    this.sync = new Sync(this.library, server, storage);
    this.table = new Table(this.library, () => Promise.reject(new Error("There is no worker here.")));
    this.library.games.subscribe(() => this.table.follow());
  }

  hearOtherTabs() {
    for (const key of [...this.unheard.keys()]) {
      this.unheard.delete(key);
      this.library.refresh(key.slice(KEY_PREFIX.length));
    }
  }
}

/** Runs one seeded schedule, and throws unless every line survives and all copies agree. */
export async function runSchedule(db: Db, seed: number) {
  const random = mersenneTwister([seed]);
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)];
  const player = await createPlayer(db);
  const packets: Packet[] = [];
  const devices = Array.from({ length: pick([2, 3]) }, () => new Device());
  const openTab = (device: Device) => new Tab(device, serverOver(packets, device, db, player));
  for (const device of devices) for (let count = pick([1, 2]); count > 0; count--) device.tabs.push(openTab(device));
  const played = new Map<string, string[]>();
  const takePacket = () => packets.splice(Math.floor(random() * packets.length), 1)[0];

  function move(tab: Tab) {
    if (!tab.table.state.get() || random() < 0.1) {
      const known = [...played.keys()].flatMap((id) => tab.library.get(id) ?? []);
      if (known.length === 0 && played.size === 2) return;
      tab.table.open(pick(known) ?? newGame(DEAL));
    }
    const { game, replay } = tab.table.state.get()!;
    const chosen = pick(([..."1234567ddur"] as Move[]).filter((move) => applyMove(replay, move)));
    tab.table.move(chosen);
    played.set(game.id, mergeLines(played.get(game.id) ?? [], [replay.log + chosen]));
  }

  function reload(tab: Tab, device: Device) {
    // A page takes far longer to close than a storage event takes to arrive.
    for (let round = 0; round < 2; round++) for (const other of device.tabs) other.hearOtherTabs();
    tab.sync.sendAtOnce();
    // Its requests may still arrive, but it can no longer act on their answers.
    tab.library.put = () => {};
    device.tabs[device.tabs.indexOf(tab)] = openTab(device);
  }

  const actions: [weight: number, act: (tab: Tab, device: Device) => unknown][] = [
    [8, move],
    [4, (tab) => void tab.sync.send()],
    [3, (tab) => void tab.sync.catchUp()],
    [3, (tab) => tab.hearOtherTabs()],
    [1, (tab) => tab.table.chooseLine(pick(tab.table.state.get()?.game.lines ?? [""]))],
    [1, reload],
    [1, (_, device) => (device.isOnline = random() < 0.6)],
    [11, () => takePacket()?.deliver()],
    [1, () => pick(packets)?.deliver()],
    [1, () => takePacket()?.drop()],
    // The sender gives up, and the request arrives all the same.
    [1, () => pick(packets)?.drop()],
  ];
  const weighted = actions.flatMap(([weight, act]) => Array<typeof act>(weight).fill(act));
  for (let step = 0; step < STEPS; step++) {
    const device = pick(devices);
    await pick(weighted)(pick(device.tabs), device);
    await settle();
  }

  const tabs = devices.flatMap((device) => device.tabs);
  for (const device of devices) device.isOnline = true;
  for (const exchange of ["send", "catchUp"] as const) {
    for (const tab of tabs) void tab.sync[exchange]();
    for (await settle(); packets.length > 0; await settle()) await takePacket().deliver();
  }
  for (const tab of tabs) tab.hearOtherTabs();

  for (const [id, lines] of played) {
    const copies = [
      await readGame({ db }, player, id),
      ...[...tabs, ...devices.map(openTab)].map((tab) => tab.library.get(id)),
    ];
    for (const copy of copies) assert.deepEqual(copy?.lines.toSorted(), lines, `schedule ${seed}`);
  }
  for (const tab of tabs) assert.deepEqual(tab.library.all().filter(hasUnsentMoves), [], `schedule ${seed}`);
  return { diverged: [...played.values()].some((lines) => lines.length > 1) };
}
