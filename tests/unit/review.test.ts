import { expect, test } from "vitest";
import { dealLayout } from "@/lib/engine/deal-number";
import { attemptSteps, replayLog } from "@/lib/engine/replay";
import { play } from "@/lib/solver/caddie";
import { judgeMove } from "@/lib/solver/judge-move";
import { hindsight, optionsAt } from "@/lib/solver/review";
import { verdict } from "@/lib/solver/solve";

const positionsOf = (number: bigint, log: string) =>
  attemptSteps(replayLog("strict", dealLayout(number), log).step).map(({ position }) => position);

test.each([
  [0.6, 0.55, false, "sound"],
  [0.6, 0.55, true, "unlucky"],
  [0.6, 0.45, false, "mistake"],
  [0.08, 0.03, true, "mistake"],
  [0.02, 0.005, false, "sound"],
  [0.001, 0, true, "mistake"],
  [0, 0, false, "sound"],
])("with %f on offer, a move to %f (fatal: %s) is %s", (best, chance, isFatal, judgement) => {
  const options = [
    { move: "1", chance: best, run: "1" },
    { move: "d", chance, run: "" },
  ] as const;
  expect(judgeMove(options, "d", isFatal)).toBe(judgement);
});

test("hindsight names the move that lost the game, and none where there was no win to lose", () => {
  expect(hindsight(positionsOf(53574n, "7dd")).fatalMove).toBe(0);
  expect(hindsight(positionsOf(53574n, "33")).fatalMove).toBeNull();
  expect(hindsight(positionsOf(1n, "dd"))).toMatchObject({ best: 6, fatalMove: null });
});

test("the caddie's own losses are unlucky at one exact move, and hold no mistake", () => {
  let losses = 0;
  for (let number = 1n; losses < 3; number++) {
    const [start] = positionsOf(number, "");
    if (!verdict(start).winnable) continue;
    const { moves, score } = play(start);
    if (score <= 0) continue;
    losses += 1;
    const positions = positionsOf(number, moves);
    const fatal = hindsight(positions).fatalMove!;
    expect([fatal, fatal + 1].map((index) => verdict(positions[index]).winnable)).toEqual([true, false]);
    const judgements = [...moves].map((move, index) => judgeMove(optionsAt(positions[index]), move, index === fatal));
    expect(judgements.filter((judgement) => judgement !== "sound")).toEqual(["unlucky"]);
  }
});
