import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RequestError } from "@/lib/client/api/request";
import { Library, MAX_STORED_GAMES } from "@/lib/client/games/library";
import { saveStatus } from "@/lib/client/games/save-status";
import { newGame, parseSavedGame, type SavedGame } from "@/lib/client/games/saved-game";
import { Sync } from "@/lib/client/games/sync";
import { SafeStorage } from "@/lib/client/storage";
import { referenceDeals } from "../support/fixtures";
import { MemoryStorage } from "../support/memory-storage";

const played = (changes: Partial<SavedGame> = {}) => ({
  ...newGame({ rules: "wrap", layout: referenceDeals[0].layout }),
  lines: ["d"],
  playedAt: 5,
  ...changes,
});
const sent = (playedAt: number) => played({ sentLines: ["d"], playedAt });
const open = (raw: MemoryStorage) => new Library(new SafeStorage(() => raw));
const ids = (library: Library) => library.all().map(({ id }) => id);

function syncWith(server: object, raw = new MemoryStorage()) {
  const library = open(raw);
  const echo = async (id, save) => ({ ...save, id, updatedAt: new Date().toISOString() });
  const defaults = {
    whoAmI: async () => ({ id: "ann", isGuest: false }),
    saveGame: echo,
    listGames: async () => ({ games: [] }),
  };
  const sync = new Sync(library, { ...defaults, ...server }, new SafeStorage(() => raw));
  const label = ({ id }: SavedGame) => saveStatus(library.get(id)!, sync.state.get(), library.isStoring)?.code;
  return { library, sync, raw, echo, label };
}

test("storage is bounded, but never drops a game that the server lacks", () => {
  const raw = new MemoryStorage();
  const library = open(raw);
  const [unsent, oldest] = [played({ playedAt: 1 }), sent(2)];
  for (const game of [unsent, oldest, ...Array.from({ length: 120 }, (_, index) => sent(index + 3))]) library.put(game);
  expect(raw.length).toBe(MAX_STORED_GAMES + 1);
  expect(ids(open(raw))).toContain(unsent.id);
  expect(ids(open(raw))).not.toContain(oldest.id);
});

test("full storage makes room by dropping sent games, and says so when it cannot", () => {
  const raw = new MemoryStorage();
  const library = open(raw);
  const [first, second] = [played(), played({ playedAt: 6 })];
  library.put(sent(9));
  raw.quota = 700;
  library.put(first);
  expect([ids(open(raw)), library.isStoring]).toEqual([[first.id], true]);
  library.put(second);
  expect([ids(open(raw)), library.isStoring]).toEqual([[first.id], false]);
  expect(library.get(second.id)).toEqual(second);
});

test("a damaged game is passed over, whichever field is damaged", () => {
  const [good, bad] = [played(), played()];
  const values = [undefined, "x", 1.5, [7], {}];
  const damaged = Object.keys(bad).flatMap((field) =>
    values.map((value) => ({ field, text: JSON.stringify({ ...bad, [field]: value }) })),
  );
  const harmless = ({ field, text }) => ["number", "sentConceded"].includes(field) && JSON.parse(text)[field] === "x";
  for (const { text } of [
    ...damaged.filter((entry) => !harmless(entry)),
    ...["", "{", "null", "[]", JSON.stringify({ ...bad, lines: ["u"] })].map((text) => ({ text })),
  ]) {
    const raw = new MemoryStorage();
    open(raw).put(good);
    raw.setItem(`golf:1:game:${bad.id}`, text);
    expect(ids(open(raw)), text).toEqual([good.id]);
  }
});

test("browser storage in format 1 opens whole", () => {
  const raw = new MemoryStorage();
  const sample = JSON.parse(readFileSync("tests/fixtures/browser-storage-1.json", "utf8"));
  for (const [key, value] of Object.entries(sample)) raw.setItem(key, JSON.stringify(value));
  const games = Object.entries(sample).flatMap(([key, value]) => (key.includes(":game:") ? [value] : []));
  expect(games.length).toBeGreaterThanOrEqual(3);
  for (const game of games) expect(open(raw).get(game.id)).toMatchObject(game);
});

test("a game that the server will never take is kept, and holds up no other", async () => {
  const [refused, fine] = [played({ playedAt: 1 }), played()];
  const { library, sync, echo, label } = syncWith({
    saveGame: (id, save) =>
      id === refused.id ? Promise.reject(new RequestError(409, "deal_differs")) : echo(id, save),
  });
  for (const game of [refused, fine]) library.put(game);
  expect(label(fine)).toBe("saving");
  await sync.send();
  expect([label(refused), label(fine), sync.waiting()]).toEqual(["on-device", "saved", []]);
});

test("a game that trips the server is tried again, and holds up no other", async () => {
  const [tripping, fine] = [played({ playedAt: 1 }), played()];
  const { library, sync, echo, label } = syncWith({
    saveGame: (id, save) => (id === tripping.id ? Promise.reject(new RequestError(500, "internal")) : echo(id, save)),
  });
  for (const game of [tripping, fine]) library.put(game);
  await sync.send();
  expect([label(tripping), label(fine), sync.waiting().length]).toEqual(["on-device", "saved", 1]);
});

test("a move made while a save is on its way is still to be sent", async () => {
  const game = played();
  const { library, sync, echo, label } = syncWith({
    saveGame(id, save) {
      library.put({ ...game, lines: ["dd"] });
      return echo(id, save);
    },
  });
  library.put(game);
  await sync.send();
  expect([library.get(game.id)!.lines, label(game)]).toEqual([["dd"], "saving"]);
});

test("an answer that arrives after signing out in another tab puts nothing back", async () => {
  const { library, sync, raw, echo } = syncWith({
    saveGame(id, save) {
      syncWith({}, raw).sync.forgetPlayer();
      return echo(id, save);
    },
  });
  library.put(played());
  await sync.send();
  expect([[...raw.items.keys()], library.all()]).toEqual([["golf:1:era"], []]);
});

test("when an account's cookie has gone its games wait for it, and never pass to the next player", async () => {
  const first = syncWith({});
  const [saved, unsent] = [sent(1), played()];
  await first.sync.catchUp();
  for (const game of [saved, unsent]) first.library.put(game);

  const lapsed = syncWith({ whoAmI: async () => null, signInAsGuest: () => expect.unreachable() }, first.raw);
  await lapsed.sync.send();
  expect([lapsed.sync.state.get().trouble, lapsed.label(unsent)]).toEqual(["signed-out", "on-device"]);

  const bob = syncWith({ whoAmI: async () => ({ id: "bob", isGuest: false }) }, first.raw);
  await bob.sync.catchUp();
  expect([bob.library.all(), ids(open(first.raw))]).toEqual([[], []]);
  bob.sync.forgetPlayer();

  const back = syncWith({}, first.raw);
  await back.sync.catchUp();
  expect(back.sync.waiting()).toEqual([unsent]);
});

test("a guest that has gone is not replaced unasked, and its games can be saved afresh", async () => {
  const first = syncWith({ whoAmI: async () => ({ id: "old", isGuest: true }) });
  const round = { id: "00000000-0000-4000-8000-000000000000", course: "1-1-1-1-1-1-1-1-1" };
  const games = [
    sent(9),
    ...[1, 2].map((hole) => ({ ...sent(hole), id: round.id.slice(0, -1) + hole, round: { ...round, hole } })),
  ];
  await first.sync.catchUp();
  for (const game of games) first.library.put(game);

  const { sync, label, raw } = syncWith(
    { whoAmI: async () => null, signInAsGuest: async () => ({ id: "new", isGuest: true }) },
    first.raw,
  );
  await sync.catchUp();
  expect(label(games[0])).toBe("on-device");

  sync.ownership.startAfresh();
  await sync.send();
  const copies = open(raw).all();
  expect(copies.map(label)).toEqual(["saved", "saved", "saved"]);
  expect(new Set([...games, ...copies].map(({ id }) => id)).size).toBe(6);
  expect(copies[1].round!.id).toBe(copies[2].round!.id);
});

test("a stored game that was sound is still checked when its line or deal changes", () => {
  const raw = new MemoryStorage();
  const [library, game] = [open(raw), played({ lines: ["d4"] })];
  library.put(game);
  expect(parseSavedGame({ ...game, lines: ["d4d"] }, game)).not.toBeNull();
  for (const damage of [{ lines: ["d4x"] }, { lines: [] }, { layout: referenceDeals[1].layout }]) {
    expect(parseSavedGame({ ...game, ...damage }, game)).toBeNull();
    raw.setItem(`golf:1:game:${game.id}`, JSON.stringify({ ...game, ...damage }));
    library.refresh();
    expect(library.all()).toEqual([game]);
  }
});
