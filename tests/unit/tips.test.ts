import { expect, test } from "vitest";
import { SafeStorage } from "@/lib/client/storage";
import { Tips } from "@/lib/client/table/tips";
import { dealLayout } from "@/lib/engine/deal-number";
import { replayLog } from "@/lib/engine/replay";
import { MemoryStorage } from "../support/memory-storage";

const GAME = "41d4641d7d6774361d352d72dd4d2d25617533256d315";
const stepAfter = (log, rules = "strict") => replayLog(rules, dealLayout(1066n), log).step;
const storageOf = (raw) => new SafeStorage(() => raw);

/** Each tip, with the moves after which it appeared. */
function play(tips, { rules = "strict", hasPlayedBefore = false } = {}) {
  const given = [];
  let log = "";
  tips.current.subscribe(() => tips.current.get() && given.push([tips.current.get(), log]));
  tips.open(stepAfter(log, rules), hasPlayedBefore);
  for (const move of GAME) tips.moved(stepAfter((log += move), rules));
  return given;
}

test("each tip comes when it first applies, and never again, even after a reload", () => {
  const raw = new MemoryStorage();
  expect(play(new Tips(storageOf(raw)))).toEqual([
    ["fit", ""],
    ["draw", "41"],
    ["run", "41d46"],
    ["king", "41d4641d7"],
    ["score", "41d4641d7d6774361d352d7"],
  ]);
  expect(play(new Tips(storageOf(raw)), { hasPlayedBefore: true })).toEqual([]);
});

test("a King gets no tip under rules that play on it, and refused storage repeats none", () => {
  const tips = new Tips(new SafeStorage(() => localStorage));
  expect(play(tips, { rules: "wrap" }).map(([tip]) => tip)).toEqual(["fit", "draw", "run", "score"]);
});

test("a tip that was only seen is given again, and a regular gets none until they ask", () => {
  const raw = new MemoryStorage();
  new Tips(storageOf(raw)).open(stepAfter(""), false);
  expect(play(new Tips(storageOf(raw)))).toHaveLength(5);

  const regular = new Tips(storageOf(new MemoryStorage()));
  expect(play(regular, { hasPlayedBefore: true })).toEqual([]);
  regular.startOver(stepAfter(""));
  expect(regular.current.get()).toBe("fit");
});
