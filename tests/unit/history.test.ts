import { expect, test } from "vitest";
import { firstHole, holeGame } from "@/lib/client/games/rounds";
import { newGame } from "@/lib/client/games/saved-game";
import { changeOfForm, entriesByDay, runningForm, whatToWorkOn } from "@/lib/client/history";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { inTenths } from "@/lib/messages/formats";
import { againstPar, dayName } from "@/lib/messages/records";

test("games are grouped by local day, and a round is one entry on the day of its latest hole", () => {
  const at = (day: number, hour: number) => new Date(2030, 0, day, hour).getTime();
  const free = (playedAt: number) => ({
    ...newGame({ rules: "wrap", layout: formatLayout(dealLayout(1n)) }),
    playedAt,
  });
  const first = { ...firstHole("wrap", "1-2-3-4-5-6-7-8-9"), conceded: "", playedAt: at(1, 23) };
  const second = { ...holeGame("wrap", { ...first.round!, hole: 2 }), playedAt: at(2, 1) };
  const [early, late] = [free(at(1, 22)), free(at(2, 23))];
  expect([...entriesByDay([early, first, late, second], [])]).toMatchObject([
    ["2030-01-02", [{ game: late }, { round: { scores: [35, ...Array(8).fill(null)] } }]],
    ["2030-01-01", [{ game: early }]],
  ]);
  expect(["2030-01-02", "2030-01-01", "2029-12-31"].map((date) => dayName(date, "2030-01-02"))).toEqual([
    "Today",
    "Yesterday",
    expect.stringContaining("31 December 2029"),
  ]);
});

test("form is the average of the last ten scores, and is compared only with enough earlier ones", () => {
  const scores = [9, 9, 9, ...Array(10).fill(2)];
  expect(runningForm(scores).slice(-2)).toEqual([2.7, 2]);
  expect(changeOfForm(scores)).toEqual({ strokes: -7, games: 3 });
  expect(changeOfForm(scores.slice(1))).toBeNull();
  expect([2.7, 5.04, 7].map((value) => againstPar(inTenths(value)))).toEqual([
    "2.3 under par",
    "Level par",
    "2 over par",
  ]);
});

test.each([
  [[1, 2], {}, "play-more 2/3"],
  [[1, 3, 9, 0], {}, "close-out 2/3"],
  [[4, 12, 1], { played: 6 }, "plan-runs 2/3, finish 3/6"],
  [[0, -1, -2], {}, "move-up 3/3"],
  [[0, -1, -2], { isHardest: true }, "spare-stock 3/3"],
  [[0, -1, -2], { wonUnassisted: 1, strokesOverBest: 3 }, "unaided 2/3, spare-stock 3/3"],
])("after scores of %j with %j, the advice is %s", (firstTrend, more, expected) => {
  const won = firstTrend.filter((score) => score <= 0).length;
  const scores = firstTrend.map((score) => ({ score, count: 1 }));
  const stats = { played: scores.length, won, wonUnassisted: won, strokesOverBest: 1, scores, firstTrend, ...more };
  const focuses = whatToWorkOn(stats, "isHardest" in more);
  expect(focuses.map(({ code, count, of }) => `${code} ${count}/${of}`).join(", ")).toBe(expected);
});
