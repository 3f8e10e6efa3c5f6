import { expect, test } from "vitest";
import { marksAsHelped } from "@/lib/client/games/challenge-help";
import { holeGame } from "@/lib/client/games/rounds";
import { newGame } from "@/lib/client/games/saved-game";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { HOLE_NUMBERS } from "@/lib/engine/round";
import { challengeOnScoreboard } from "@/lib/messages/challenges";
import { losingLine } from "../support/routes";

const DEAL = { rules: "wrap", layout: formatLayout(dealLayout(2n)), number: null } as const;
const LOSS = losingLine(DEAL);
const course = HOLE_NUMBERS.map(() => 2).join("-");
const deal = (line: string) => ({ ...newGame(DEAL), lines: [line] });
const hole = (hole: number, line: string) => ({ ...holeGame("wrap", { id: "round0", hole, course }), lines: [line] });

test("a hint marks a challenge, and so does an Undo or Restart that puts a drawn card back, but only once", () => {
  expect((["h", "u", "r", "d"] as const).map((move) => marksAsHelped(deal("d"), move))).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect(marksAsHelped(deal(LOSS.slice(0, LOSS.search(/\d/) + 1)), "u")).toBe(false);
  expect(marksAsHelped(deal("hd"), "r")).toBe(false);
  expect(marksAsHelped(hole(2, "d"), "r", [hole(1, "h")])).toBe(false);
});

test("a loss has counted in a single deal and on the last hole, but an earlier hole can still be marked", () => {
  const lost = [deal(LOSS), hole(9, LOSS), hole(8, LOSS), { ...hole(8, LOSS), conceded: LOSS }];
  expect(lost.map((game) => marksAsHelped(game, "r"))).toEqual([false, false, true, false]);
});

test.each([
  [{ course, daily: null }, "Hole 1 of 9", "Hole 1 of 9 · Alexandria Brown"],
  [{ course: null, daily: "2026-03-02" }, "Daily deal", "Daily deal · Alexandria Brown"],
  [{ course: null, daily: null }, "Easy", "Alexandria Brown’s challenge"],
])("a sender's name stays out of the scoreboard's line for the score and the rules (%#)", (cards, own, expected) => {
  const sender = { name: "Alexandria Brown", total: 27 };
  const { title, details } = challengeOnScoreboard({ ...cards, rules: "wrap", unbeatable: false }, sender);
  expect([title(own), details]).toEqual([expected, "To beat: 27"]);
});
