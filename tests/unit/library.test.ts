import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type Library, MAX_STORED_GAMES } from "@/lib/client/games/library";
import { parseSavedGame } from "@/lib/client/games/saved-game";
import { referenceDeals } from "../support/fixtures";
import { MemoryStorage } from "../support/memory-storage";
import { open, played } from "../support/saved-games";

const sent = (playedAt: number) => played({ sentLines: ["d"], playedAt });
const ids = (library: Library) => library.all().map(({ id }) => id);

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
