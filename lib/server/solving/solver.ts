import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { ApiError } from "../../api/errors";
import { threadFile } from "../installation";
import type { Tasks } from "./solver.thread";

/** The solver, off the thread that answers requests. */
export interface Solver {
  run<Name extends keyof Tasks>(name: Name, ...args: Parameters<Tasks[Name]>): Promise<ReturnType<Tasks[Name]>>;
  close(): Promise<void>;
}

// One core is left for requests.
const DEFAULT_THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
const DEFAULT_QUEUE = 128;

export function startSolver({ threads = DEFAULT_THREADS, queue = DEFAULT_QUEUE } = {}): Solver {
  const pool = new Piscina({ filename: threadFile("solver"), minThreads: 1, maxThreads: threads, idleTimeout: 60_000 });
  let unfinished = 0;
  return {
    async run(name, ...args) {
      if (unfinished >= threads + queue)
        throw new ApiError("busy", "The solver is busy. Try again shortly.", { retryAfter: 1 });
      unfinished += 1;
      return pool.run({ name, args }).finally(() => (unfinished -= 1));
    },
    close: () => pool.destroy(),
  };
}
