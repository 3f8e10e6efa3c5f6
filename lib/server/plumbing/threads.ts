import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { FairQueue } from "./fair-queue";
import { threadFile } from "./installation";

/** The functions that a `<name>.thread.ts` offers. */
type Tasks = Record<string, (...args: never[]) => unknown>;

/** A task is begun only when none of an earlier kind is waiting. */
const PRIORITIES = ["live", "request", "background"] as const;
type Priority = (typeof PRIORITIES)[number];

/** Work done off the thread that answers requests. A task is never interrupted, so each must be short. */
export interface Threads<Offered extends Tasks> {
  run<Name extends keyof Offered>(name: Name, ...args: Parameters<Offered[Name]>): Promise<ReturnType<Offered[Name]>>;
  /** The same threads, for work of another priority or for another caller. Callers of one priority take turns. */
  as(priority: Priority, caller?: readonly string[]): Threads<Offered>;
  /** Does `work` unless work of this name and priority is under way, in which case it gives the result of that. */
  share<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

export interface Capacity {
  threads?: number;
  /** How many tasks of each priority may wait. */
  queue?: number;
}

interface Waiting {
  task: { name: PropertyKey; args: unknown[] };
  resolve(result: never): void;
  reject(error: unknown): void;
}

// One core is left for requests.
const DEFAULT_THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
const DEFAULT_QUEUE = 128;

/**
 * Starts `<file>.thread.ts`, for background work until `as` says otherwise. When a queue overflows, the caller with
 * most in it has a task fail with `whenFull()`.
 */
export function startThreads<Offered extends Tasks>(
  file: string,
  whenFull: () => Error,
  { threads = DEFAULT_THREADS, queue: room = DEFAULT_QUEUE }: Capacity = {},
): Threads<Offered> {
  const pool = new Piscina({ filename: threadFile(file), minThreads: 1, maxThreads: threads, idleTimeout: 60_000 });
  const queues = PRIORITIES.map(() => new FairQueue<Waiting>());
  const shared = new Map<string, Promise<unknown>>();
  let running = 0;

  const takeNext = (): Waiting | undefined => queues.find(({ size }) => size > 0)?.next();

  async function work(): Promise<void> {
    running += 1;
    for (let next = takeNext(); next; next = takeNext())
      await (pool.run(next.task) as Promise<never>).then(next.resolve, next.reject);
    running -= 1;
  }

  function close(): Promise<void> {
    for (let next = takeNext(); next; next = takeNext()) next.reject(new Error("The threads have been closed."));
    return pool.destroy();
  }

  const viewFor = (priority: Priority, caller: readonly string[]): Threads<Offered> => ({
    run: (name, ...args) =>
      new Promise((resolve, reject) => {
        const queue = queues[PRIORITIES.indexOf(priority)];
        queue.add(caller, { task: { name, args }, resolve, reject });
        if (running < threads) void work();
        if (queue.size > room) queue.shed()!.reject(whenFull());
      }),
    as: (otherPriority, otherCaller = caller) => viewFor(otherPriority, otherCaller),
    share<Result>(name: string, start: () => Promise<Result>) {
      const key = `${priority} ${name}`;
      const result = shared.get(key) ?? start().finally(() => shared.delete(key));
      shared.set(key, result);
      return result as Promise<Result>;
    },
    close,
  });
  return viewFor("background", []);
}
