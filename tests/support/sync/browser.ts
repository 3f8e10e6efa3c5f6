// Browsers made of the real table, library, sync and account, with storage and a cookie jar that their tabs share.
import { Account } from "@/lib/client/account";
import { requester } from "@/lib/client/api/request";
import { Library } from "@/lib/client/games/library";
import type { Owner } from "@/lib/client/games/ownership";
import { saveStatus } from "@/lib/client/games/save-status";
import type { SavedGame } from "@/lib/client/games/saved-game";
import { gameServer } from "@/lib/client/games/server";
import { Sync } from "@/lib/client/games/sync";
import { KEY_PREFIX, SafeStorage } from "@/lib/client/storage";
import { Table } from "@/lib/client/table/table";
import { MemoryStorage } from "../memory-storage";
import { type Answer, type Call, serve } from "./site";

export class Device {
  storage = new MemoryStorage();
  cookies = new Map<string, string>();
  tabs: Tab[] = [];
  isOnline = true;
  blocksCookies = false;
  /** Whether a tab has written anything but a game, which the others have yet to react to. */
  hasNews = false;
  /** Whether storage has changed since this was last put back. */
  isChanged = false;

  constructor(private readonly network: (call: Call, device: Device) => Promise<Answer> = serve) {}

  open() {
    const tab = new Tab(this);
    this.tabs.push(tab);
    return tab;
  }

  /** Lets every storage event arrive, and those that they cause. */
  agree() {
    for (let round = 0; round < 2; round++) for (const tab of this.tabs) tab.hearOtherTabs();
  }

  cookie = () => [...this.cookies].map((pair) => pair.join("=")).join("; ");

  private withCookies(call: Call): Call {
    const cookie = this.cookie();
    return { ...call, headers: { ...call.headers, ...(cookie && { cookie }) } };
  }

  takeCookies(setCookies: string[]) {
    for (const header of this.blocksCookies ? [] : setCookies) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(header)!;
      if (value === "") this.cookies.delete(name);
      else this.cookies.set(name, value);
    }
  }

  async send(call: Call) {
    if (!this.isOnline) throw new TypeError("Failed to fetch");
    const answer = await this.network(this.withCookies(call), this);
    this.takeCookies(answer.setCookies);
    return answer;
  }

  keys = (start = "") =>
    [...this.storage.items.keys()].map((key) => key.slice(KEY_PREFIX.length)).filter((key) => key.startsWith(start));
  read = (key: string) => JSON.parse(this.storage.getItem(KEY_PREFIX + key) ?? "null");
  owner = (): Owner | null => this.read("player");
  games = (): SavedGame[] =>
    this.keys("game:")
      .map(this.read)
      .filter(({ rewrites }) => rewrites >= (this.read("rewrites")?.count ?? 0));
}

export class Tab {
  /** The keys that other tabs have written, with what this tab still reads there until it hears of it. */
  unheard = new Map<string, string | null>();
  isClosed = false;
  library: Library;
  sync: Sync;
  table: Table;
  account: Account;
  request: ReturnType<typeof requester>;

  constructor(readonly device: Device) {
    const shared = device.storage;
    const changing = (key: string) => {
      device.hasNews ||= !key.startsWith(`${KEY_PREFIX}game:`);
      device.isChanged = true;
      for (const tab of device.tabs) if (!tab.unheard.has(key)) tab.unheard.set(key, shared.getItem(key));
      this.unheard.delete(key);
    };
    const getItem = (key: string) => (this.unheard.has(key) ? this.unheard.get(key)! : shared.getItem(key));
    const storage = new SafeStorage(() => {
      const keys = [...new Set([...shared.items.keys(), ...this.unheard.keys()])].filter(
        (key) => getItem(key) !== null,
      );
      return {
        length: keys.length,
        key: (index) => keys[index],
        getItem,
        removeItem(key) {
          if (getItem(key) === null) return;
          changing(key);
          shared.removeItem(key);
        },
        setItem(key, value) {
          changing(key);
          shared.setItem(key, value);
        },
      };
    });
    this.request = requester(async (path, { method, headers, body }) => {
      // A closed page's requests may still arrive, but it can no longer act on their answers.
      const sent = device.send({ method, path, headers, body });
      const { status, body: answer } = await sent.finally(() => this.isClosed && new Promise(() => {}));
      return { status, ok: status < 300, headers: new Headers(), json: async () => answer };
    });
    this.library = new Library(storage);
    this.sync = new Sync(this.library, gameServer(this.request, undefined), storage);
    this.account = new Account(this, this.request);
    this.table = new Table(this.library, () => Promise.reject(new Error("There is no worker here.")));
    this.library.games.subscribe(() => this.table.follow());
  }

  hearOtherTabs() {
    this.unheard.clear();
    this.library.refresh();
  }

  /** What the table's header would say of a game. */
  label = (game: SavedGame) => saveStatus(game, this.sync.state.get(), this.library.isStoring)?.code;

  /** What a page does when it loads, or comes back into view. */
  async comeBack() {
    this.hearOtherTabs();
    await this.sync.catchUp();
    await this.sync.send();
  }

  reload() {
    // A page takes far longer to close than a storage event takes to arrive.
    this.device.agree();
    this.sync.sendAtOnce();
    this.isClosed = true;
    this.device.tabs.splice(this.device.tabs.indexOf(this), 1);
    return this.device.open();
  }
}
