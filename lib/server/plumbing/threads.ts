import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { threadFile } from "./installation";

/** The functions that a `<name>.thread.ts` offers. */
type Tasks = Record<string, (...args: never[]) => unknown>;

/** Work done off the thread that answers requests. */
export interface Threads<Offered extends Tasks> {
  run<Name extends keyof Offered>(name: Name, ...args: Parameters<Offered[Name]>): Promise<ReturnType<Offered[Name]>>;
  close(): Promise<void>;
}

export interface Capacity {
  threads?: number;
  /** How many tasks may wait. */
  queue?: number;
}

// One core is left for requests.
const DEFAULT_THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
const DEFAULT_QUEUE = 128;

/** Starts `<file>.thread.ts`. A task that finds the queue full fails with `whenFull()`. */
export function startThreads<Offered extends Tasks>(
  file: string,
  whenFull: () => Error,
  { threads = DEFAULT_THREADS, queue = DEFAULT_QUEUE }: Capacity = {},
): Threads<Offered> {
  const pool = new Piscina({ filename: threadFile(file), minThreads: 1, maxThreads: threads, idleTimeout: 60_000 });
  let unfinished = 0;
  return {
    async run(name, ...args) {
      if (unfinished >= threads + queue) throw whenFull();
      unfinished += 1;
      return pool.run({ name, args }).finally(() => (unfinished -= 1));
    },
    close: () => pool.destroy(),
  };
}
