import { expect, test } from "vitest";
import { canImprove, catchUpOf } from "@/lib/client/daily";
import { streakOn } from "@/lib/client/daily-sign";
import { DEFAULT_PREFERENCES } from "@/lib/client/preferences";
import { countedRun, dailyNote, dailyRules } from "@/lib/client/usual-daily";
import { referenceDeals } from "../support/fixtures";
import { bestRoute, losingLine } from "../support/routes";
import { played } from "../support/saved-games";

const [BEFORE, YESTERDAY, TODAY, TOMORROW] = ["2030-01-30", "2030-01-31", "2030-02-01", "2030-02-02"];
const NOON = Date.parse(`${TODAY}T12:00Z`);
const { layout } = referenceDeals[0];

const begun = (rules, daily = TODAY) => played({ rules, daily });
const ended = (rules, daily = TODAY) => played({ rules, daily, lines: [losingLine({ rules, layout })] });
const NEWCOMER = { ...DEFAULT_PREFERENCES, level: "unchosen" };
const QUEENS = { ...DEFAULT_PREFERENCES, rules: "queens" };

test.each([
  ["a newcomer", [], NEWCOMER, [], "strict"],
  ["a Wrap club's newcomer", ["wrap"], NEWCOMER, [], "wrap"],
  ["a member who began another by mistake", ["wrap"], NEWCOMER, [begun("strict")], "wrap"],
  ["a member who has played the club's", ["wrap"], QUEENS, [ended("wrap")], "wrap"],
  ["a member of two clubs", ["wrap", "queens"], QUEENS, [], "queens"],
  ["a member of two who has played one", ["wrap", "queens"], QUEENS, [ended("queens")], "wrap"],
  ["someone who has chosen", [], QUEENS, [ended("wrap", YESTERDAY)], "queens"],
  ["someone on a new device", [], NEWCOMER, [ended("wrap", YESTERDAY)], "wrap"],
  ["someone who began a friend's link", [], QUEENS, [begun("wrap")], "wrap"],
  ["someone who only looked at another", [], QUEENS, [{ ...begun("wrap"), lines: [""] }], "queens"],
])("the daily of %s", (_, clubs, preferences, games, expected) => {
  expect(dailyRules(TODAY, clubs, preferences, games)).toBe(expected);
});

const run = (through: string, days: number) => ({ counted: { through, days } });

test.each([
  ["before any daily", {}, [], 0, false],
  ["with today's still to finish", run(YESTERDAY, 4), [begun("wrap")], 4, false],
  ["with today's finished offline", run(YESTERDAY, 4), [ended("wrap")], 5, true],
  ["with today's counted already", run(TODAY, 5), [ended("wrap"), ended("strict")], 5, true],
  ["with today's played on another device", run(TODAY, 5), [], 5, true],
  ["with two days unsent and in time", run(BEFORE, 3), [ended("wrap"), ended("wrap", YESTERDAY)], 5, true],
  ["after a missed day", run(BEFORE, 3), [], 0, false],
  ["begun again after a missed day", run(BEFORE, 3), [ended("wrap")], 1, true],
  ["with the club's still to play", { ...run(YESTERDAY, 4), clubs: ["wrap"] }, [ended("strict")], 5, false],
  ["with only tomorrow's played", run(YESTERDAY, 4), [ended("wrap", TOMORROW)], 4, false],
])("the sign %s", (_, known, games, streak, isPlayed) => {
  const note = dailyNote(known, games, TODAY, NOON);
  expect([streakOn(TODAY, note), note.playedOn === TODAY]).toEqual([streak, isPlayed]);
});

test("a streak outlasts one midnight but not two, and a game that comes too late does not mend it", () => {
  const record = { finishedStreak: { current: 5 }, days: [{ date: TODAY, finishedInTime: true }] };
  const note = dailyNote({ counted: countedRun(record, TODAY) }, [], TODAY, NOON);
  expect([TODAY, TOMORROW, "2030-02-03"].map((date) => streakOn(date, note))).toEqual([5, 5, 0]);

  const late = dailyNote(run(BEFORE, 3), [ended("wrap", YESTERDAY)], TODAY, Date.parse(`${TODAY}T14:01Z`));
  expect(streakOn(TODAY, late)).toBe(0);
});

test("a past daily says what it has caught up, and promises it only once the date has closed", () => {
  const win = played({ daily: BEFORE, lines: [bestRoute({ rules: "wrap", layout })], facts: { best: -99 } });
  const sent = { ...win, sentLines: win.lines };
  const catchUp = (game, day = {}, isInTime = false) =>
    catchUpOf(game, { record: { days: [{ date: BEFORE, ...day }] }, today: TODAY, isInTime });
  expect(catchUp(win)).toEqual({ code: "earned", medal: "silver" });
  expect(catchUp(sent, { lateMedal: "silver" })).toEqual({ code: "earned", medal: "silver" });
  expect([catchUp(sent), catchUp(ended("wrap", BEFORE))]).toEqual([{ code: "open" }, { code: "open" }]);
  expect(catchUp(win, {}, true)).toEqual({ code: "not-yet" });
  const again = (lateMedal) => catchUp({ ...win, lines: [""] }, { lateMedal });
  expect(again("bronze")).toEqual({ code: "held", medal: "bronze" });
  expect([again(null), again("silver"), catchUp(win)].map(canImprove)).toEqual([true, true, true]);
  expect([again("gold"), catchUp(win, {}, true), null].map(canImprove)).toEqual([false, false, false]);
  expect([catchUp(win, { medal: "bronze" }), catchUp({ ...win, daily: TODAY }, {}, true)]).toEqual([null, null]);
});
