import { afterEach, expect, test, vi } from "vitest";
import { describeCommonFailure } from "@/components/ui/describe-common-failure";
import { firstHole } from "@/lib/client/games/rounds";
import { DEALT_UNASKED, LOOKED_AT, newGame } from "@/lib/client/games/saved-game";
import { localDate } from "@/lib/client/local-date";
import { sourceAt } from "@/lib/client/table/sources";
import { referenceDeals } from "../support/fixtures";

const at = (address: string) => sourceAt(new URL(address, "http://localhost"));
const { layout } = referenceDeals[6];
const COURSE = Array.from({ length: 9 }, (_, hole) => 4_000_000_010 + hole).join("-");

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["/deal/7", "strict"],
  ["/deal/007?rules=queens", "queens"],
  ["/deal/7.", "strict"],
  ["/deal/7!)", "strict"],
  ["/deal/7。", "strict"],
  ["/deal/7?rules=wrap)", "wrap"],
  ["/deal/7?rules=wrap>,", "wrap"],
  ["/deal/7?rules=wrap&fbclid=abc", "wrap"],
  [`/play?rules=wrap&layout=${layout.replaceAll(" ", "+")}.`, "wrap"],
])("%s opens deal 7 under %s rules, without storing it", async (address, rules) => {
  expect(await at(address).begin()).toMatchObject({ rules, layout, playedAt: LOOKED_AT });
});

test.each([
  ["/deal/0", "no deal of this number"],
  ["/deal/7x", "no deal of this number"],
  ["/deal/7?rules=fancy", "rules in this link"],
  ["/daily?date=tomorrow", "date in this link"],
  ["/play", "does not say which deal"],
  [`/play?layout=${layout.slice(0, -3)}`, "not 51"],
  ["/play?game=nonsense", "not on this device"],
])("%s says what is wrong", async (address, words) => {
  expect(await at(address).begin().catch(describeCommonFailure)).toContain(words);
});

test("a round's link says that it was cut, wherever after its first parameter begins", async () => {
  const link = `/round?rules=wrap&course=${COURSE}`;
  const whole = ["/round?rules=wrap", "/round?rules=wrap&"];
  for (let length = "/round?r".length; length < link.length; length++) {
    const cut = link.slice(0, length);
    if (!whole.includes(cut)) expect(await at(cut).begin().catch(describeCommonFailure), cut).toContain("cut short");
  }
  expect((await at(`${link}.`).begin()).round).toMatchObject({ course: COURSE, hole: 1 });
  expect((await at("/round?course=10-11-12-13-14-15-16-17-9").begin()).rules).toBe("strict");
});

test("a course of built deals gives their cards, and says so if it was cut or damaged", async () => {
  const code = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  const link = `/round?rules=wrap&course=${Array(9).fill(code).join("-")}`;
  expect(await at(`${link}.`).begin()).toMatchObject({
    number: null,
    layout: expect.stringMatching(/^AC AD AH AS 2C .* KS$/),
  });
  for (const broken of [link.slice(0, -1), link.slice(0, -53), link.replace("Z", "Y")])
    expect(await at(broken).begin().catch(describeCommonFailure)).toContain("cut short");
});

test("/round resumes the last round, but only under the rules that it names", () => {
  const hole = firstHole("strict", COURSE);
  const matches = (address: string) => at(address).matches(hole);
  expect(["/round", "/round?rules=strict", "/round?rules=wrap"].map(matches)).toEqual([true, true, false]);
  expect(at("/round").matches(newGame({ rules: "strict", layout }))).toBe(false);
  expect(at(`/deal/${hole.number}`).matches(hole)).toBe(false);
});

test("a daily that was only opened is kept for offline use, and stays off the front page", async () => {
  const deal = { rules: "wrap", layout, number: null, best: -4, difficulty: "hard" };
  const fetch = vi.fn(async () => Response.json({ deal }));
  vi.stubGlobal("fetch", fetch);
  const daily = await at("/daily?rules=wrap").begin();
  expect(fetch.mock.calls[0][0]).toBe(`/api/daily?rules=wrap&date=${localDate()}`);
  expect(daily).toMatchObject({ daily: localDate(), playedAt: DEALT_UNASKED });
  expect([at("/").matches(daily), at("/").matches({ ...daily, playedAt: 5 })]).toEqual([false, true]);
});

test("the home page never opens on a hole of a match", () => {
  const game = { ...newGame({ rules: "wrap", layout }), playedAt: 1000 };
  expect([game, { ...game, match: { id: game.id, hole: 1 } }].map(at("/").matches)).toEqual([true, false]);
});
