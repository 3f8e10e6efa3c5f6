import { afterAll, expect, test } from "vitest";
import { dealLayout } from "@/lib/engine/deal-number";
import { startPosition } from "@/lib/engine/position";
import { type Solver, startSolver } from "@/lib/server/features/solving/solver";

const solver = startSolver({ threads: 1, queue: 6 });
afterAll(() => solver.close());
const position = startPosition("wrap", dealLayout(1n));

/** Queues a task for each name at once, and gives the names in the order in which they were done or refused. */
async function orderOf(asking: [name: string, as: Solver][]) {
  const order: string[] = [];
  await Promise.all(
    asking.map(([name, as]) =>
      as.run("solve", position).then(
        ({ best }) => order.push(best === -3 ? name : "wrong"),
        ({ code }) => order.push(`${name} ${code}`),
      ),
    ),
  );
  return order.join(", ");
}

const from = (...caller: string[]): [string, Solver] => [caller.join("/"), solver.as("request", caller)];
const times = <Item>(count: number, item: Item): Item[] => Array(count).fill(item);

test("live play comes before requests, and those before background work", async () => {
  expect(await orderOf([["running", solver], ["job", solver], from("ann"), ["bot", solver.as("live")]])).toBe(
    "running, bot, ann, job",
  );
});

test("addresses take turns, and so do the players at one address", async () => {
  const asking = [...times(4, from("school", "ann")), from("school", "bo"), ...times(2, from("home", "cy"))];
  expect(await orderOf(asking)).toBe("school/ann, school/ann, home/cy, school/bo, home/cy, school/ann, school/ann");
});

test("a full queue turns away only the caller who fills it, and leaves other priorities room", async () => {
  expect(await orderOf([...times(8, from("hog")), from("bo"), ["job", solver]])).toBe(
    "hog busy, hog busy, hog, hog, bo, hog, hog, hog, hog, job",
  );
});
