import { expect, test } from "vitest";
import { parseLayout } from "@/lib/engine/layout";
import { lineOutcome } from "@/lib/engine/outcome";
import { playableColumns } from "@/lib/engine/position";
import { applyMoves, type Replay, replayLog } from "@/lib/engine/replay";
import { RULE_SETS } from "@/lib/engine/rules";
import { hintFor } from "@/lib/solver/hint";
import { verdict } from "@/lib/solver/solve";
import { referenceDeals } from "../support/fixtures";

const winnable = referenceDeals.filter(({ best }) => best.strict <= 0);
const unwinnable = referenceDeals.find(({ best }) => best.strict > 0)!;

function followHints(from: Replay) {
  let replay = from;
  while (lineOutcome(replay).status === "playing") {
    const hint = hintFor(replay);
    replay = applyMoves(replay, hint.kind === "go-back" ? "u".repeat(hint.undos) : `h${hint.move}`);
  }
  return replay;
}

test.each(RULE_SETS)("following hints wins with the best score under %s rules", (rules) => {
  for (const { layout, best } of winnable.slice(0, 12)) {
    const end = followHints(replayLog(rules, parseLayout(layout), ""));
    expect(lineOutcome(end)).toMatchObject({ status: "won", score: best[rules] });
  }
});

test("a hint says draw when a card fits but every play loses", () => {
  const traps = winnable
    .map(({ layout }) => replayLog("strict", parseLayout(layout), ""))
    .filter((start) => {
      const plays = playableColumns(start.step.position).map((column) => applyMoves(start, String(column + 1)));
      return plays.length > 0 && plays.every(({ step }) => !verdict(step.position).winnable);
    });
  expect(traps.length).toBeGreaterThan(0);
  for (const start of traps) expect(hintFor(start)).toEqual({ kind: "move", move: "d" });
});

test.each(["", "ddr"])("a spoiled game goes back to the last position that could be won, after %j", (before) => {
  const spoiled = replayLog("strict", parseLayout(winnable[0].layout), `${before}ddddhdddddddddddd`);
  const hint = hintFor(spoiled);
  if (hint.kind !== "go-back") throw new Error(`Expected to go back, not ${hint.kind}.`);
  const winnableAfter = (undos: number) => verdict(applyMoves(spoiled, "u".repeat(undos)).step.position).winnable;
  expect([winnableAfter(hint.undos - 1), winnableAfter(hint.undos)]).toEqual([false, true]);
});

test("hints on an unwinnable deal lead to its best score", () => {
  const start = replayLog("strict", parseLayout(unwinnable.layout), "");
  const best = unwinnable.best.strict;
  expect(hintFor(start)).toMatchObject({ kind: "unwinnable", best });
  expect(hintFor(followHints(start))).toEqual({ kind: "unwinnable", move: null, best });
});

test("a won game has no hint", () => {
  const won = followHints(replayLog("strict", parseLayout(winnable[0].layout), ""));
  expect(() => hintFor(won)).toThrow("already won");
});
