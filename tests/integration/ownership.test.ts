// Whose games these are, as the real client and the real routes settle it between them.
import { beforeAll, describe, expect, test } from "vitest";
import { newGame, type SavedGame } from "@/lib/client/games/saved-game";
import { holeGame } from "@/lib/client/games/rounds";
import { randomUuid } from "@/lib/client/uuid";
import { holeGameId } from "@/lib/engine/round";
import { PASSWORD } from "../support/admin";
import { USUAL_DATABASES } from "../support/databases";
import { newEmail } from "../support/devices";
import { suiteServices } from "../support/suite-services";
import { Device, type Tab } from "../support/sync/browser";
import { runSchedules } from "../support/sync/simulation";
import { DAILY_DATE, dealOf, openSite, serve } from "../support/sync/site";

const newTab = () => new Device().open();
const onDeal = (tab: Tab, deal: number) => tab.library.all().find(({ number }) => number === String(deal));
const byDeal = (games: SavedGame[]) => games.map(({ number, lines }) => `${number}:${lines}`).sort();
const here = (tab: Tab) => byDeal(tab.device.games());
const onServer = async (tab: Tab) => byDeal((await tab.request("GET /api/games", {})).games);
const labels = (tab: Tab) => tab.library.all().map(tab.label);

/** Deal 1 is the daily. */
const gameOn = (deal: number) => newGame({ ...dealOf(deal), daily: deal === 1 ? DAILY_DATE : null });

function drawUnsent(tab: Tab, deal: number, game = gameOn(deal)) {
  tab.table.open(onDeal(tab, deal) ?? game);
  tab.table.move("d");
}

function draw(tab: Tab, deal: number, game?: SavedGame) {
  drawUnsent(tab, deal, game);
  return tab.sync.send();
}

async function offline(tab: Tab, work: () => Promise<unknown>) {
  tab.device.isOnline = false;
  await work();
  tab.device.isOnline = true;
}

async function signUp(tab: Tab) {
  const account = { email: newEmail(), password: PASSWORD };
  await tab.account.signUp({ name: "Ann", ...account });
  return account;
}

async function linkedTo(tab: Tab) {
  const other = newTab();
  await other.account.joinByCode((await tab.account.createLinkCode(tab.device.owner()!.id)).code);
  return other;
}

/** An account with deal 2 saved, signed in on two devices. */
async function twoDevices() {
  const home = newTab();
  await draw(home, 2);
  return { home, account: await signUp(home), shared: await linkedTo(home) };
}

const revokeOthers = (tab: Tab) => tab.request("POST /api/auth/revoke-other-sessions", { body: {} });
const deleteFrom = (tab: Tab) => tab.account.deleteEverything(tab.device.owner()!.id);

describe.each(USUAL_DATABASES)("whose games these are, on the %s database", (database) => {
  const services = suiteServices(database);
  let site: Awaited<ReturnType<typeof openSite>>;
  beforeAll(async () => void (site = await openSite(services)));

  test("the rules hold over seeded schedules of play, sign-ins, deletions and a hostile network", async () => {
    const { failures, ...hardCases } = await runSchedules(site, database === "embedded" ? 24 : 48);
    expect(failures).toEqual([]);
    for (const [name, count] of Object.entries(hardCases)) expect(count, name).toBeGreaterThan(0);
  });

  test.each([true, false])("a lost guest's games come into a new account (told first: %s)", async (isTold) => {
    const tab = newTab();
    await draw(tab, 2);
    await draw(tab, 3);
    tab.device.cookies.clear();
    if (isTold) {
      await tab.comeBack();
      expect([tab.sync.state.get().trouble, labels(tab)]).toEqual(["signed-out", ["on-device", "on-device"]]);
    }
    await signUp(tab);
    await draw(tab, 3);
    expect([await onServer(tab), labels(tab)]).toEqual([
      ["2:d", "3:dd"],
      ["saved", "saved"],
    ]);
    // Each names its original, so that the admin's charts count it once.
    expect(await services.db.game.count({ where: { userId: tab.device.owner()!.id, copyOf: { not: null } } })).toBe(2);
  });

  test.each(["by code", "by signing in"])(
    "joining %s leads to the other device's game, not an untouched deal",
    async (how) => {
      const { home, account } = await twoDevices();
      const laptop = newTab();
      laptop.library.put({ ...newGame(dealOf(5)), playedAt: Date.now() + 1 });
      if (how === "by code")
        await laptop.account.joinByCode((await home.account.createLinkCode(home.device.owner()!.id)).code);
      else await laptop.account.signIn(account);
      expect(
        laptop
          .reload()
          .library.all()
          .map(({ number }) => number),
      ).toEqual(["2", "5"]);
    },
  );

  describe("deleting the player that a guest's games were copied to", () => {
    async function copiedGuest(lose: (tab: Tab, other: Tab) => unknown = (tab) => tab.device.cookies.clear()) {
      const tab = newTab();
      await draw(tab, 2);
      await tab.comeBack();
      const [id, other] = [tab.device.owner()!.id, await linkedTo(tab)];
      await lose(tab, other);
      await tab.account.carryOnAsNewGuest();
      return { tab, other, id, gamesLeft: () => services.db.game.count({ where: { userId: id } }) };
    }

    test("deletes the guest too, through later losses and a sign-up", async () => {
      const { tab, gamesLeft } = await copiedGuest();
      tab.device.cookies.clear();
      await tab.account.carryOnAsNewGuest();
      await signUp(tab);
      expect(await gamesLeft()).toBe(1);
      await deleteFrom(tab);
      expect(await gamesLeft()).toBe(0);
    });

    test("spares a guest that has been seen since", async () => {
      const { tab, other } = await copiedGuest();
      await other.comeBack();
      await deleteFrom(tab);
      expect(await onServer(other)).toEqual(["2:d"]);
    });

    test("spares a guest that had signed this device out, or of which only the id is known", async () => {
      const { tab, id, gamesLeft } = await copiedGuest((_tab, other) => revokeOthers(other));
      const { proof } = await tab.request("POST /api/me/standing", { body: {} });
      await tab.request("POST /api/me/standing", { body: { lastGuest: { id, proof } } });
      await deleteFrom(tab);
      expect(await gamesLeft()).toBe(1);
    });
  });

  describe.each(["before", "after"])("a move made in one tab just %s another gives the games away", (when) => {
    /** The second tab hears nothing of `giveAway` until it has moved, and the first nothing of the move until it is done. */
    async function crossing(tab: Tab, giveAway: () => Promise<unknown>) {
      const second = tab.device.open();
      second.table.open(onDeal(second, 2)!);
      if (when === "before") second.table.move("d");
      await giveAway();
      if (when === "after") second.table.move("d");
      await tab.comeBack();
      await second.comeBack();
      await tab.comeBack();
    }

    test("waits for the account that made it", async () => {
      const { home, account, shared } = await twoDevices();
      await revokeOthers(home);
      await crossing(shared, () => signUp(shared));
      expect([await onServer(shared), here(shared)]).toEqual([[], []]);
      shared.device.cookies.clear();
      await shared.account.signIn(account);
      expect(await onServer(home)).toEqual(["2:dd"]);
    });

    test("comes along with a lost guest's games", async () => {
      const tab = newTab();
      await draw(tab, 2);
      tab.device.cookies.clear();
      await crossing(tab, () => signUp(tab));
      expect(await onServer(tab)).toEqual(["2:dd"]);
    });

    test("does not outlast a sign-out", async () => {
      const { shared } = await twoDevices();
      await crossing(shared, () => shared.account.signOut());
      expect(shared.device.keys().sort()).toEqual(["era", "rewrites"]);
    });
  });

  test("signing out on a stalled connection clears every tab before any answer comes", async () => {
    let isStalled = false;
    const tab = new Device((call) => (isStalled ? new Promise(() => {}) : serve(call))).open();
    await draw(tab, 2);
    await signUp(tab);
    const second = tab.device.open();
    await second.comeBack();
    isStalled = true;
    void tab.account.signOut();
    void second.comeBack();
    expect([tab.device.owner(), here(tab), second.library.all()]).toEqual([null, [], []]);
    expect([tab, second].map(({ sync }) => sync.state.get().player)).toEqual([null, null]);
  });

  test("a lost guest's round stays one round", async () => {
    const tab = newTab();
    const round = { id: holeGameId(randomUuid(), 0), course: "2-3-4-5-6-7-8-9-10" };
    await draw(tab, 2, holeGame("wrap", { ...round, hole: 1 }));
    tab.device.cookies.clear();
    await draw(tab, 3, holeGame("wrap", { ...round, hole: 2 }));
    await tab.account.carryOnAsNewGuest();
    const { games } = await tab.request("GET /api/games", {});
    expect([games.length, new Set(games.map((game) => game.round.id)).size]).toEqual([2, 1]);
  });

  test("a revoked guest's daily counts once, and its other device keeps everything", async () => {
    const attempts = await services.db.attempt.count();
    const phone = newTab();
    await draw(phone, 1);
    const laptop = await linkedTo(phone);
    await revokeOthers(laptop);
    await phone.comeBack();
    await phone.account.carryOnAsNewGuest();
    expect([await onServer(phone), await onServer(laptop), labels(phone)]).toEqual([["1:d"], ["1:d"], ["saved"]]);
    expect(await services.db.attempt.count()).toBe(attempts + 1);
  });

  test("with no mail, an address changes at once", async () => {
    const [tab, other, email] = [newTab(), newTab(), newEmail()];
    await signUp(tab);
    const body = { email: ` ${email.toUpperCase()} `, password: PASSWORD };
    expect(await tab.request("PUT /api/me/email", { body })).toEqual({ email, changed: true });
    await other.account.signIn({ email, password: PASSWORD });
    expect(other.device.owner()).toEqual(tab.device.owner());
  });

  test("a daily that the server never had is still a daily for the next player", async () => {
    const tab = newTab();
    await draw(tab, 2);
    await offline(tab, () => draw(tab, 1));
    tab.device.cookies.clear();
    await signUp(tab);
    expect(onDeal(tab, 1)).toMatchObject({ daily: DAILY_DATE, sentLines: ["d"] });
  });

  test("a device learns of a deletion, clears, and keeps only what was played since", async () => {
    const { home, shared } = await twoDevices();
    await offline(shared, async () => {
      await draw(shared, 3);
      await deleteFrom(home);
      await draw(shared, 4);
    });
    await shared.comeBack();
    expect([here(shared), labels(shared), shared.sync.state.get().trouble]).toEqual([["4:d"], ["saved"], null]);
    await signUp(shared);
    expect([await onServer(shared), home.device.keys().sort()]).toEqual([["4:d"], ["era", "rewrites"]]);
  });

  test("a guest's device learns of the deletion of the account that the guest joined", async () => {
    const { home, account } = await twoDevices();
    const phone = newTab();
    await draw(phone, 3);
    const laptop = await linkedTo(phone);
    await phone.account.signIn(account);
    await deleteFrom(home);
    await laptop.comeBack();
    expect([laptop.device.owner(), here(laptop)]).toEqual([null, []]);
  });

  test("a newcomer's play on a revoked device is the newcomer's, and the account's waits for it", async () => {
    const { home, account, shared } = await twoDevices();
    await offline(shared, () => draw(shared, 3));
    await revokeOthers(home);
    await shared.comeBack();
    await draw(shared, 4);
    await draw(shared, 2);
    await signUp(shared);
    expect([await onServer(shared), here(shared)]).toEqual(Array(2).fill(["2:dd", "4:d"]));

    shared.device.cookies.clear();
    await shared.account.signIn(account);
    expect([await onServer(home), shared.device.keys("parked")]).toEqual([["2:d", "3:d"], []]);
  });

  test("a game begun on a page that has yet to learn of its revocation is the newcomer's too", async () => {
    const { home, shared } = await twoDevices();
    await revokeOthers(home);
    await draw(shared, 4);
    await signUp(shared);
    expect([await onServer(shared), shared.device.keys("parked")]).toEqual([["4:d"], []]);
  });

  describe("a tab that is a moment behind another", () => {
    /** The tab finds that its guest's cookie has become a new account's, and has yet to send anything. */
    async function passToAccount(tab: Tab) {
      const newcomer = newTab();
      await signUp(newcomer);
      tab.device.cookies = new Map(newcomer.device.cookies);
      await tab.sync.catchUp();
      return newcomer;
    }

    test("does not give away an account's game that the other has just saved", async () => {
      const { home, shared } = await twoDevices();
      drawUnsent(shared, 3);
      const behind = shared.device.open();
      await shared.sync.send();
      await revokeOthers(home);
      await behind.sync.catchUp();
      shared.device.agree();
      await signUp(shared);
      expect([await onServer(shared), await onServer(home)]).toEqual([[], ["2:d", "3:d"]]);
    });

    test.each([true, false])("makes its move in a game's copy (it knows of the new player: %s)", async (knows) => {
      const tab = newTab();
      await draw(tab, 1);
      const behind = tab.device.open();
      await passToAccount(tab);
      if (knows) behind.hearOtherTabs();
      await tab.sync.send();
      drawUnsent(behind, 1);
      tab.device.agree();
      await tab.sync.catchUp();
      expect(here(tab)).toEqual(["1:dd"]);
    });

    test("makes its move for the player who got the game, though the device changes hands again", async () => {
      const tab = newTab();
      await draw(tab, 2);
      const behind = tab.device.open();
      const ann = await passToAccount(tab);
      drawUnsent(behind, 2);
      tab.device.agree();
      await passToAccount(tab);
      expect(here(tab)).toEqual([]);
      tab.device.cookies = new Map(ann.device.cookies);
      await tab.comeBack();
      expect(await onServer(ann)).toEqual(["2:dd"]);
    });
  });

  test("a revoked account that signs in again gets everything played meanwhile", async () => {
    const { home, account, shared } = await twoDevices();
    await revokeOthers(home);
    for (const deal of [2, 2, 3]) await draw(shared, deal);
    await shared.account.signIn(account);
    expect(await onServer(home)).toEqual(["2:ddd", "3:d"]);
  });

  test.each(["their own deletion", "a sign-out", "the next player's deletion"])(
    "set-aside games do not outlive %s",
    async (ending) => {
      const { home, shared } = await twoDevices();
      await offline(shared, () => draw(shared, 3));
      await revokeOthers(home);
      await signUp(shared);
      expect(shared.account.unsent()).toEqual({ own: 0, setAside: 1 });
      if (ending === "a sign-out") await shared.account.signOut();
      else await deleteFrom(ending === "their own deletion" ? home : shared);
      await shared.comeBack();
      expect(shared.device.keys("parked")).toEqual([]);
    },
  );

  test("signing out offline clears the device at once, and ends the session before the cookie is used again", async () => {
    const { home, shared } = await twoDevices();
    await offline(shared, async () => {
      await shared.account.signOut();
      expect([shared.device.owner(), here(shared)]).toEqual([null, []]);
      await draw(shared, 3);
    });
    const next = shared.reload();
    await next.comeBack();
    expect([await onServer(next), await onServer(home)]).toEqual([["3:d"], ["2:d"]]);
    expect(await home.request("GET /api/auth/list-sessions", {})).toHaveLength(1);
  });

  test("a page whose cookie has become another player's neither saves to that player nor deletes them", async () => {
    const [{ shared }, bob] = [await twoDevices(), newTab()];
    await signUp(bob);
    const ann = shared.device.owner()!.id;
    await offline(shared, () => draw(shared, 3));
    shared.device.cookies = new Map(bob.device.cookies);
    await shared.sync.send();
    await expect(shared.account.deleteEverything(ann)).rejects.toMatchObject({ status: 401 });
    expect([await onServer(bob), shared.account.unsent().setAside]).toEqual([[], 1]);
  });

  test("a game that the server has lost is sent again, and a lost player is not taken for a deleted one", async () => {
    const tab = newTab();
    await draw(tab, 2);
    await services.db.game.deleteMany({ where: { userId: tab.device.owner()!.id } });
    await tab.comeBack();
    expect(await onServer(tab)).toEqual(["2:d"]);
    await services.db.user.delete({ where: { id: tab.device.owner()!.id } });
    await tab.comeBack();
    expect([here(tab), labels(tab)]).toEqual([["2:d"], ["on-device"]]);
  });

  test("blocked cookies are named as the cause, and make one guest, not one a move", async () => {
    const [tab, users] = [newTab(), await services.db.user.count()];
    tab.device.blocksCookies = true;
    for (const deal of [2, 2, 3]) await draw(tab, deal);
    expect([tab.sync.state.get().trouble, await services.db.user.count()]).toEqual(["cookies-blocked", users + 1]);
    await expect(signUp(tab)).rejects.toMatchObject({ code: "cookies-blocked" });
    tab.device.blocksCookies = false;
    await tab.comeBack();
    expect(await onServer(tab)).toEqual(["2:dd", "3:d"]);
  });

  test("a host name that the site does not know is named as the cause", async () => {
    const elsewhere = (call) => serve({ ...call, headers: { ...call.headers, origin: "http://golf.example" } });
    const tab = new Device(elsewhere).open();
    await draw(tab, 2);
    expect([tab.sync.state.get().trouble, labels(tab)]).toEqual(["unknown-host", ["on-device"]]);
  });
});
