import { expect, test } from "vitest";
import { dealLayout } from "@/lib/engine/deal-number";
import { startPosition } from "@/lib/engine/position";
import { startSolver } from "@/lib/server/features/solving/solver";

test("the solver's queue is bounded", async () => {
  const solver = startSolver({ threads: 1, queue: 2 });
  const position = startPosition("wrap", dealLayout(1n));
  const answers = await Promise.allSettled(Array.from({ length: 4 }, () => solver.run("solve", position)));
  expect(answers.map((answer) => answer.value?.best ?? answer.reason.code)).toEqual([-3, -3, -3, "busy"]);
  expect((await solver.run("solve", position)).best).toBe(-3);
  await solver.close();
});
