import { expect, test } from "vitest";
import { newGame } from "@/lib/client/games/saved-game";
import { presentLevel, suggestLevel } from "@/lib/client/table/path";
import { referenceDeals } from "../support/fixtures";
import { bestRoute, losingLine } from "../support/routes";

const deal = { rules: "wrap", layout: referenceDeals[1].layout } as const;
const [win, loss] = [bestRoute(deal), losingLine(deal)];
// Won, lost, won with a hint, won at the second try, unfinished, a won daily, and won at another level.
const LINES = { W: win, L: loss, H: `h${win}`, R: `${loss}r${win}`, U: "d", D: win, O: win };

const gamesOf = (history, level) =>
  [...history].map((letter) => ({
    ...newGame({ ...deal, facts: { best: -7, difficulty: letter === "O" ? "easy" : level } }),
    daily: letter === "D" ? "2027-01-01" : null,
    lines: [LINES[letter]],
  }));

test.each([
  ["WW", "medium", undefined],
  ["WWW", "medium", "hard"],
  ["WLUWW", "medium", "hard"],
  ["LWWW", "medium", undefined],
  ["WLLWW", "medium", undefined],
  ["WHW", "medium", undefined],
  ["WDW", "medium", undefined],
  ["WWOW", "medium", undefined],
  ["WWW", "hard", undefined],
  ["LL", "medium", undefined],
  ["LRL", "medium", "easy"],
  ["LLL", "easy", "beginner"],
])("after %s, latest first, at %s, the suggestion is %s", (history, level, suggested) => {
  expect(suggestLevel(gamesOf(history, level), level)?.level).toBe(suggested);
});

test("a new browser takes its level from the player's games, until one is chosen there", () => {
  const [hard] = gamesOf("U", "hard");
  const [dealt, askedFor] = [
    { ...hard, number: "4000000001" },
    { ...hard, number: "2" },
  ];
  const levelFor = (level, games) => presentLevel({ level, difficulty: "beginner" }, games);
  expect([[], [askedFor], [askedFor, dealt]].map((games) => levelFor("unchosen", games))).toEqual([
    "beginner",
    "beginner",
    "hard",
  ]);
  expect(levelFor("chosen", [dealt])).toBe("beginner");
});
