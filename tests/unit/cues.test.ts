import { expect, test } from "vitest";
import { buzzOf, cueOf } from "@/lib/client/table/cues";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { replayLog } from "@/lib/engine/replay";
import { heatOf, longestRunPlayed } from "@/lib/engine/run";
import { losingLine } from "../support/routes";

const [OPENING, RUN_OF_ELEVEN] = ["41d4641d7d6774361d352d72dd4d2d", "25617533256"];
const WIN = `${OPENING}${RUN_OF_ELEVEN}d315`;
const LOSS = losingLine({ rules: "strict", layout: formatLayout(dealLayout(1066n)) });
const after = (log: string) => replayLog("strict", dealLayout(1066n), log);
const cueAfter = (log: string, code = "moved", isPerfect = false) =>
  cueOf({ replay: after(log), message: { code, move: log.at(-1), serial: 1 } }, isPerfect);

test("a run steps up at 5, 8 and 12 cards", () => {
  expect([0, 4, 5, 7, 8, 11, 12, 35].map(heatOf)).toEqual([0, 0, 1, 1, 2, 2, 3, 3]);
});

test("the longest run leaves out what was taken back, and starts again at a restart", () => {
  const logs = ["", "d", "41d", "41d464", "41d464uu", "41d464r4", WIN];
  expect(logs.map((log) => longestRunPlayed(after(log).step))).toEqual([0, 0, 2, 3, 2, 1, 11]);
});

test("each card of a run is cued with its place, and with a step up or a cleared column as it comes", () => {
  const cues = [...RUN_OF_ELEVEN].map((_, index) => cueAfter(OPENING + RUN_OF_ELEVEN.slice(0, index + 1)));
  expect(cues.map(({ run }) => run)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  expect(cues.map(({ stepUp }) => stepUp)).toEqual([0, 0, 0, 0, 1, 0, 0, 2, 0, 0, 0]);
  expect(cues.filter(({ clearsColumn }) => clearsColumn).map(({ run }) => run)).toEqual([5, 9, 11]);
  expect(cues.filter((cue) => buzzOf(cue).length > 1).map(({ run }) => run)).toEqual([5, 8, 9, 11]);
});

test("a win, a perfect win and a loss each have a cue and a buzz of their own", () => {
  const cues = [cueAfter(WIN), cueAfter(WIN, "moved", true), cueAfter(LOSS)];
  expect(cues.map(({ name }) => name)).toEqual(["win", "perfect", "loss"]);
  expect(new Set(cues.map((cue) => String(buzzOf(cue)))).size).toBe(3);
});

test.each([
  ["", "opened", "deal"],
  ["41r", "moved", "deal"],
  ["d", "moved", "draw"],
  ["du", "moved", "undo"],
  ["4", "went-back", "undo"],
  ["4", "illegal", "refusal"],
  ["d", "refused", "refusal"],
])("after %j, %s is cued as %s", (log, code, name) => expect(cueAfter(log, code)).toEqual({ name }));

test("resuming a game, catching up and reading out are silent, even on a won game", () => {
  expect(["opened", "caught-up", "read-waste"].map((code) => cueAfter(WIN, code))).toEqual([null, null, null]);
});
