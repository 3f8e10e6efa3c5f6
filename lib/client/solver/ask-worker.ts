import { Failure } from "../failure";
import type { Tasks } from "./solver.worker";

export type AskSolver = <Name extends keyof Tasks>(
  name: Name,
  ...args: Parameters<Tasks[Name]>
) => Promise<ReturnType<Tasks[Name]>>;

const waiting = new Map<number, { resolve(result: unknown): void; reject(error: unknown): void }>();
let worker: Worker | undefined;
let lastId = 0;

function startWorker(): Worker {
  const started = new Worker(new URL("./solver.worker.ts", import.meta.url));
  started.onmessage = ({ data: { id, result, error, isUnsupported } }) => {
    if (error) waiting.get(id)?.reject(isUnsupported ? new Failure("no-webassembly") : error);
    else waiting.get(id)?.resolve(result);
    waiting.delete(id);
  };
  // A worker that failed to load is dropped, so that the next question tries afresh.
  started.onerror = () => {
    started.terminate();
    worker = undefined;
    for (const { reject } of waiting.values()) reject(new Failure("solver-not-loaded"));
    waiting.clear();
  };
  return started;
}

export const askWorker: AskSolver = (name, ...args) =>
  new Promise((resolve, reject) => {
    worker ??= startWorker();
    waiting.set(++lastId, { resolve, reject });
    worker.postMessage({ id: lastId, name, args });
  });
