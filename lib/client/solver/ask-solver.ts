import { Failure } from "../failure";
import type { AskSolver } from "./ask-worker";

export type { AskSolver };

/** Runs a solver task in the page's Web Worker. Neither it nor the code that talks to it is fetched until then. */
export const askSolver: AskSolver = async (name, ...args) => {
  const { askWorker } = await import("./ask-worker").catch(() => Promise.reject(new Failure("solver-not-loaded")));
  return askWorker(name, ...args);
};
