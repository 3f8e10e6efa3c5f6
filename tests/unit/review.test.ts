import { expect, test } from "vitest";
import { dealLayout } from "@/lib/engine/deal-number";
import { attemptSteps, replayLog } from "@/lib/engine/replay";
import { splitScore } from "@/lib/messages/review";
import { play } from "@/lib/solver/caddie";
import { hindsight, wasUnlucky } from "@/lib/solver/hindsight";
import { verdict } from "@/lib/solver/solve";

const stepsOf = (number: bigint, log: string) => attemptSteps(replayLog("strict", dealLayout(number), log).step);

test.each([
  [0.6, 0.55, true],
  [0.6, 0.45, false],
  [0.08, 0.03, false],
  [0.02, 0.005, true],
  [0.001, 0, false],
])("with %f on offer, a losing move to %f is unlucky: %s", (best, chance, isUnlucky) => {
  const options = [
    { move: "1", chance: best, run: "1" },
    { move: "d", chance, run: "" },
  ] as const;
  expect(wasUnlucky(options, "d")).toBe(isUnlucky);
});

test("hindsight names the move that lost the game, and none where there was no win to lose", () => {
  expect(hindsight(stepsOf(53574n, "7dd")).fatal).toMatchObject({
    index: 0,
    wasUnlucky: false,
    soundest: { move: "3" },
  });
  expect(hindsight(stepsOf(53574n, "33")).fatal).toBeNull();
  expect(hindsight(stepsOf(1n, "dd"))).toMatchObject({ best: 6, fatal: null });
});

test("the caddie's own losses are unlucky, at the exact move", () => {
  let losses = 0;
  for (let number = 1n; losses < 3; number++) {
    const [{ position: start }] = stepsOf(number, "");
    if (!verdict(start).winnable) continue;
    const { moves, score } = play(start);
    if (score <= 0) continue;
    losses += 1;
    const steps = stepsOf(number, moves);
    const { index, wasUnlucky } = hindsight(steps).fatal!;
    expect([index, index + 1].map((at) => verdict(steps[at].position).winnable)).toEqual([true, false]);
    expect(wasUnlucky).toBe(true);
  }
});

test.each([
  [9, 4.4, 3.4, "You scored 9. Good play expects 4 here. Your choices cost 3, and the cards cost 2."],
  [2, 4.5, 1.5, "You scored 2. Good play expects 5 here. Your choices cost 2, and the cards saved 5."],
  [4, 4, 0.2, "You scored 4. Good play expects 4 here. Your choices cost next to nothing, and the cards were even."],
  [6, 4, 0, "You scored 6. Good play expects 4 here. Your choices cost nothing, and the cards cost 2."],
])("a score of %i is split into whole strokes that add up", (score, expected, lost, sentence) => {
  expect(splitScore({ score, expected, lost, givenUp: 0 })).toBe(sentence);
});
