import { randomBytes } from "node:crypto";
import { ApiError } from "../../../api/errors";
import type { Plumbing } from "../../plumbing/plumbing";
import { type Capacity, startThreads, type Threads } from "../../plumbing/threads";
import type { Tasks } from "./solver.thread";

export type Solver = Threads<Tasks>;

/** What a use case that solves deals works with. */
export interface Solving extends Pick<Plumbing, "db"> {
  solver: Solver;
}

const busy = (): ApiError => new ApiError("busy", "The solver is busy. Try again shortly.", { retryAfter: 1 });

/** For the tasks that build deals, which have no randomness of their own. */
export const randomSeed = (): number[] => [...randomBytes(8)];

export const startSolver = (capacity?: Capacity): Solver => startThreads("solver", busy, capacity);
