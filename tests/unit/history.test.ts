import { expect, test } from "vitest";
import { firstHole, holeGame } from "@/lib/client/games/rounds";
import { newGame } from "@/lib/client/games/saved-game";
import { changeOfForm, gamesByDay, runningForm } from "@/lib/client/history";
import { reviewPath, reviewPlaceAt } from "@/lib/client/review";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { resultOf } from "@/lib/engine/result";
import { inTenths } from "@/lib/messages/formats";
import { againstPar, dayName, describeLeftOut, describeResult } from "@/lib/messages/records";
import { describeCosts } from "@/lib/messages/review";
import { bestRoute, losingLine } from "../support/routes";

test("games are grouped by local day, and a round is one entry on the day of its latest hole", () => {
  const at = (day: number, hour: number) => new Date(2030, 0, day, hour).getTime();
  const free = (playedAt: number) => ({
    ...newGame({ rules: "wrap", layout: formatLayout(dealLayout(1n)) }),
    lines: ["d"],
    playedAt,
  });
  const first = { ...firstHole("wrap", "1-2-3-4-5-6-7-8-9"), conceded: "", playedAt: at(1, 23) };
  const second = { ...holeGame("wrap", { ...first.round!, hole: 2 }), lines: ["d"], playedAt: at(2, 1) };
  const [early, late] = [free(at(1, 22)), free(at(2, 23))];
  expect([...gamesByDay({ local: [early, first, late, second] })]).toEqual([
    ["2030-01-02", [late, second]],
    ["2030-01-01", [early]],
  ]);
  expect(["2030-01-02", "2030-01-01", "2029-12-31"].map((date) => dayName(date, "2030-01-02"))).toEqual([
    "Today",
    "Yesterday",
    expect.stringContaining("31 December 2029"),
  ]);
});

test("a round is on one shelf and one page, whichever of its holes are unsent", () => {
  const { round } = firstHole("wrap", "1-2-3-4-5-6-7-8-9");
  const hole = (hole: number) => ({ ...holeGame("wrap", { ...round!, hole }), conceded: "", playedAt: hole });
  const listed = (listing) => [...gamesByDay(listing).values()].flat().map(({ round }) => round!.hole);
  const shelves = (local) => ["unfinished", "finished"].map((status) => listed({ status, local }));
  expect(shelves([hole(1), hole(2)])).toEqual([[2], []]);
  expect(shelves([hole(8), hole(9)])).toEqual([[], [9]]);

  const sent = { ...hole(1), sentConceded: "" };
  const pages = (local) =>
    [true, false].map((isFirst) => listed({ local, page: { games: isFirst ? [] : [sent], isFirst } }));
  expect(pages([sent])).toEqual([[], [1]]);
  expect(pages([sent, hole(2)])).toEqual([[2], []]);
});

test("a row names the ending that stands", () => {
  const game = newGame({ rules: "wrap", layout: formatLayout(dealLayout(2n)) });
  const [loss, match] = [losingLine(game), { id: "any", hole: 1 }];
  const row = (line: string, more = {}) => describeResult(resultOf({ ...game, lines: [line], ...more }));
  expect([row("d"), row("d", { match, conceded: "d" })]).toEqual(["35 cards to go", "Hole conceded"]);
  expect(row(`${loss}r${bestRoute(game)}`, { match })).toBe(row(loss));
});

test("a review owns up to a concession, and the handicap to what it leaves out", () => {
  expect([describeCosts(33.3, 0), describeCosts(0, 0), describeCosts(0, 1)]).toEqual([
    "Conceding cost about 33.3 strokes. No other choice cost as much as half a stroke.",
    "No choice cost as much as half a stroke.",
    "",
  ]);
  expect([1, 0].map((games) => describeLeftOut({ conceded: games, seenBefore: 0, assisted: 2 * games }))).toEqual([
    "Recent games that do not count: 1 conceded, 2 with help.",
    null,
  ]);
});

test("a review's address keeps its play and its move", () => {
  const placeAt = (path: string) => reviewPlaceAt(new URL(path, "http://localhost"));
  const place = { id: "abc", ending: "first", index: 0 } as const;
  expect(placeAt(reviewPath(place))).toEqual(place);
  expect(placeAt("/games/ABC?try=x&move=-1")).toEqual({ id: "abc", ending: "final" });
});

test("form is the average of the last ten scores, and is compared only with enough earlier ones", () => {
  const scores = [9, 9, 9, ...Array(10).fill(2)];
  expect(runningForm(scores).slice(-2)).toEqual([2.7, 2]);
  expect(changeOfForm(scores)).toEqual({ strokes: -7, games: 3 });
  expect(changeOfForm(scores.slice(1))).toBeNull();
  expect([2.7, 5.04, 7].map((value) => againstPar(inTenths(value)))).toEqual([
    "2.3 under par",
    "Even with par",
    "2 over par",
  ]);
});
