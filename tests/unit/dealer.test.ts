import { setImmediate as settle } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { Library } from "@/lib/client/games/library";
import { firstHole } from "@/lib/client/games/rounds";
import { newGame } from "@/lib/client/games/saved-game";
import { SafeStorage } from "@/lib/client/storage";
import { Dealer } from "@/lib/client/table/dealer";
import { sourceAt } from "@/lib/client/table/sources";
import { Table } from "@/lib/client/table/table";
import { referenceDeals } from "../support/fixtures";
import { MemoryStorage } from "../support/memory-storage";
import { bestRoute } from "../support/routes";

const dealOf = (number: number) => ({ rules: "wrap", layout: referenceDeals[number - 1].layout, number: `${number}` });
const played = (number: number, playedAt: number, line = "d") => ({
  ...newGame(dealOf(number)),
  lines: [line],
  sentLines: [line],
  playedAt,
});

/** Opens a page on stored games. Each deal that it asks for waits in `dealing` until it is given a number. */
async function openPage(address: string, games = [], caughtUp = Promise.resolve()) {
  const dealing = [];
  const answer = (resolve) => (number) => resolve(Response.json({ ...dealOf(number), best: -1, difficulty: "easy" }));
  vi.stubGlobal(
    "fetch",
    vi.fn(() => new Promise((resolve) => dealing.push(answer(resolve)))),
  );
  vi.stubGlobal("location", { assign: vi.fn(), href: "http://localhost/" });
  const raw = new MemoryStorage();
  const library = new Library(new SafeStorage(() => raw));
  for (const game of games) library.put(game);
  let watched;
  const fetched = [];
  const sync = { watch: (remotes) => (watched = remotes), fetchWatched: () => fetched.push(watched()) };
  const table = new Table(library, () => Promise.reject(new Error("There is no worker here.")));
  const dealer = new Dealer(table, { library, sync, caughtUp }, sourceAt(new URL(address, "http://localhost")));
  dealer.start();
  await settle();
  return { library, table, dealer, dealing, fetched, shown: () => table.state.get()?.game };
}

afterEach(() => vi.unstubAllGlobals());

test("an empty table waits for another device's game before it shows a new deal", async () => {
  let catchUp;
  const { library, dealing, shown } = await openPage("/", [], new Promise((resolve) => (catchUp = resolve)));
  dealing[0](5);
  await settle();
  expect(shown()).toBeUndefined();
  library.receive(played(2, 100));
  catchUp();
  await settle();
  expect([shown().number, library.all().length]).toEqual(["2", 1]);
});

test("a game in play keeps the table, and a later one from elsewhere is only offered", async () => {
  const { library, dealer, shown } = await openPage("/", [played(2, 100)]);
  const later = played(3, 200);
  library.receive(later);
  expect([shown().number, dealer.offer.get().id]).toEqual(["2", later.id]);
  dealer.switchTo(later);
  expect([shown().number, dealer.offer.get()]).toEqual(["3", null]);
});

test("a finished game gives way to a later one, and the table says so", async () => {
  const { library, table, shown } = await openPage("/", [played(2, 100, bestRoute(dealOf(2)))]);
  library.receive(played(3, 200));
  expect([shown().number, table.state.get().message.code]).toEqual(["3", "played-last"]);
});

test("of two deals asked for, the one asked for last is shown, whichever comes first", async () => {
  const { dealer, dealing, shown } = await openPage("/", [played(2, 100)]);
  const asked = [1, 2].map(() => dealer.deal({ rules: "wrap", difficulty: "easy" }));
  dealing[1](4);
  dealing[0](3);
  await Promise.all(asked);
  expect(shown().number).toBe("4");
});

test("every deal that was skipped is passed over, and Relaxed asks for beginner deals under Wrap", async () => {
  const { dealer, dealing } = await openPage("/", [played(2, 100)]);
  for (const [index, number] of [3, 4, 5, 6].entries()) {
    const dealt = dealer.deal({ rules: "strict", difficulty: "relaxed" });
    dealing[index](number);
    await dealt;
  }
  expect(Object.fromEntries(new URL(fetch.mock.lastCall[0], "http://localhost").searchParams)).toEqual({
    rules: "wrap",
    difficulty: "beginner",
    except: [5, 4, 3].map((number) => dealOf(number).layout).join(),
  });
});

test("resuming a game makes it the one that the front page opens, with no move made", async () => {
  const [older, won] = [played(2, 100), played(4, 50, bestRoute(dealOf(4)))];
  const games = [older, won, played(3, 200)];
  expect((await openPage(`/play?game=${older.id}`, games)).library.all()[0].id).toBe(older.id);
  expect((await openPage(`/play?game=${won.id}`, games)).library.all()[0].number).toBe("3");
});

test("a new game on a page that is for another goes to the front page", async () => {
  const { dealer, library } = await openPage("/deal/2?rules=wrap");
  dealer.switchTo(newGame(dealOf(3)));
  expect([location.assign.mock.calls, library.all()[0].number]).toEqual([[["/"]], "3"]);
});

test("the number of a deal already won gives fresh cards, and that of a game under way resumes it", async () => {
  const [won, begun] = [played(2, 100, bestRoute(dealOf(2))), played(3, 200)];
  const { dealer, library } = await openPage("/", [won, begun]);
  async function enter(number) {
    await dealer.dealNumber("wrap", number);
    return (await openPage(location.assign.mock.lastCall[0], library.all())).shown();
  }
  expect(await enter(2n)).toMatchObject({ layout: won.layout, number: "2", lines: [""] });
  expect((await enter(3n)).id).toBe(begun.id);
  expect([library.get(won.id).lines, library.all().length]).toEqual([won.lines, 3]);
});

test("opening a hole fetches its whole round, and finishing it goes on to the next", async () => {
  const hole = { ...firstHole("wrap", "1-2-3-4-5-6-7-8-9"), playedAt: 100 };
  const { dealer, library, fetched, shown } = await openPage("/", [hole]);
  expect(fetched).toEqual([[{ round: hole.round.id }]]);
  dealer.finishHole();
  expect([library.get(hole.id).conceded, shown().round.hole]).toEqual(["", 2]);
});

test("only an unfinished game is looked for elsewhere", async () => {
  const { dealer, table, fetched, shown } = await openPage("/", [played(2, 100, bestRoute(dealOf(2)).slice(0, -1))]);
  dealer.lookElsewhere();
  table.move(bestRoute(dealOf(2)).at(-1));
  dealer.lookElsewhere();
  expect(fetched).toEqual([[{ id: shown().id }]]);
});

test("a link that names no game leaves the table empty, with the cause", async () => {
  const { dealer, shown } = await openPage("/deal/0", [played(2, 100)]);
  expect([shown(), dealer.failure.get().code]).toEqual([undefined, "link-bad-number"]);
});
