import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { threadFile } from "./installation";

/** The functions that a `<name>.thread.ts` offers. */
type Tasks = Record<string, (...args: never[]) => unknown>;

/** Work done off the thread that answers requests. */
export interface Threads<Offered extends Tasks> {
  run<Name extends keyof Offered>(name: Name, ...args: Parameters<Offered[Name]>): Promise<ReturnType<Offered[Name]>>;
  /** Does `work` unless work of this name is under way, in which case it gives the result of that. */
  share<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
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
  const shared = new Map<string, Promise<unknown>>();
  let unfinished = 0;
  return {
    async run(name, ...args) {
      if (unfinished >= threads + queue) throw whenFull();
      unfinished += 1;
      return pool.run({ name, args }).finally(() => (unfinished -= 1));
    },
    share<Result>(name: string, work: () => Promise<Result>) {
      if (!shared.has(name))
        shared.set(
          name,
          work().finally(() => shared.delete(name)),
        );
      return shared.get(name) as Promise<Result>;
    },
    close: () => pool.destroy(),
  };
}
