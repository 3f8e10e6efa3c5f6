import { expect, test } from "vitest";
import { newGame } from "@/lib/client/games/saved-game";
import { presentChoice } from "@/lib/client/table/path";
import { suggestLevel } from "@/lib/client/table/suggestion";
import { referenceDeals } from "../support/fixtures";
import { bestRoute, losingLine } from "../support/routes";

const DEALS = [1, 2, 3, 4, 5].map((at) => {
  const deal = { rules: "wrap", layout: referenceDeals[at].layout } as const;
  return { deal, win: bestRoute(deal), loss: losingLine(deal) };
});

/**
 * Won, lost, won with a hint, won at the second try, abandoned, skipped, a won daily, won at another level, a won
 * link, and won again on the cards of the earliest game.
 */
const gamesOf = (history, level) =>
  [...history].map((letter, at) => {
    const { deal, win, loss } = DEALS[letter === "A" ? history.length - 1 : at];
    return {
      ...newGame({ ...deal, facts: { best: -7, grade: letter === "O" ? "easy" : level } }),
      daily: letter === "D" ? "2027-01-01" : null,
      linked: letter === "K" || undefined,
      lines: [{ L: loss, H: `h${win}`, R: `${loss}r${win}`, U: "d", S: "" }[letter] ?? win],
      playedAt: 100 - at,
    };
  });

test.each([
  ["WW", "medium", undefined],
  ["WWW", "medium", "hard"],
  ["WLSWW", "medium", "hard"],
  ["LWWW", "medium", undefined],
  ["WLUWW", "medium", undefined],
  ["WHW", "medium", undefined],
  ["WDW", "medium", undefined],
  ["WKW", "medium", undefined],
  ["AAW", "medium", undefined],
  ["WWOW", "medium", undefined],
  ["WWW", "hard", undefined],
  ["LL", "medium", undefined],
  ["LRL", "medium", "easy"],
  ["ALLL", "medium", "easy"],
  ["SUUU", "easy", "beginner"],
  ["SSSL", "easy", undefined],
])("after %s, latest first, at %s, the suggestion is %s", (history, level, suggested) => {
  expect(suggestLevel(gamesOf(history, level), level)?.level).toBe(suggested);
});

test("a new browser takes its level and rules from the player's own deals, until they are chosen there", () => {
  const [other, dealt] = gamesOf("UU", "hard");
  const choiceFor = (level, ...games) =>
    Object.values(presentChoice({ level, rules: "strict", difficulty: "beginner" }, games)).join(" ");
  expect(choiceFor("unchosen")).toBe("strict beginner");
  expect(choiceFor("unchosen", { ...other, linked: true })).toBe("strict beginner");
  expect(choiceFor("unchosen", { ...other, number: "2", rules: "queens" }, dealt)).toBe("wrap hard");
  expect(choiceFor("unchosen", { ...other, number: "4000000001" })).toBe("wrap shuffled");
  expect(choiceFor("chosen", dealt)).toBe("strict beginner");
});
