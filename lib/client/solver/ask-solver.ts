import { Failure } from "../failure";
import type { Tasks } from "./solver.worker";

export type AskSolver = <Name extends keyof Tasks>(
  name: Name,
  ...args: Parameters<Tasks[Name]>
) => Promise<ReturnType<Tasks[Name]>>;

/** Runs a solver task in the page's Web Worker. Neither it nor the code that talks to it is fetched until then. */
export const askSolver: AskSolver = async (name, ...args) => {
  const { askWorker } = await import("./ask-worker").catch(() => Promise.reject(new Failure("solver-not-loaded")));
  return askWorker(name, ...args);
};
