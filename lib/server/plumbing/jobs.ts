import type { Pool } from "pg";
import PgBoss from "pg-boss";
import type { Logger } from "pino";

/** Background work, shared among all servers through the database. */
export interface Job {
  name: string;
  /** When it runs by itself. It also runs at each start: a site on someone's own computer may never be up at that minute. */
  cron?: string;
  /** Whether someone is waiting for it, so that its queue is looked at every second. */
  isUrgent?: boolean;
  /** After this long, a run is given up for dead and tried again. */
  expireInSeconds?: number;
  /** `id` is what the job was queued for. `stopping` aborts when the server is. */
  work(id: string, stopping: AbortSignal): Promise<void>;
}

export interface JobQueue {
  /** At most one run waits for each name and id, however many servers ask. */
  add(name: string, id: string, notBefore?: Date): Promise<void>;
}

interface JobRunner extends JobQueue {
  /** Makes the queues, without which no job can be added. */
  prepare(jobs: Job[]): Promise<void>;
  /** Begins working. It waits for nothing and cannot fail, so upkeep never stands in the way of a start. */
  start(jobs: Job[]): void;
  stop(): Promise<void>;
}

const SETUP_LOCK = 4654;

/**
 * Servers take turns here, because pg-boss can deadlock when two create queues at once. It must be a session lock,
 * since pg-boss works on other connections: a transaction held open would keep the embedded backend from them.
 */
async function oneServerAtATime(pool: Pool, setUp: () => Promise<void>): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(`SELECT pg_advisory_lock(${SETUP_LOCK})`);
    await setUp();
    await client.query(`SELECT pg_advisory_unlock(${SETUP_LOCK})`);
  } finally {
    client.release(true);
  }
}

export function createJobRunner(pool: Pool, log: Logger): JobRunner {
  const boss = new PgBoss({
    db: { executeSql: (text, values) => pool.query(text, values) },
    maintenanceIntervalSeconds: 5,
    archiveCompletedAfterSeconds: 3600,
    deleteAfterDays: 1,
  });
  const noteTrouble = (error: unknown): void => log.warn({ err: error }, "the job queue could not reach the database");
  boss.on("error", noteTrouble);
  const stopping = new AbortController();

  async function createQueue({ name, cron, expireInSeconds }: Job): Promise<void> {
    const timing = { ...(cron && { retryDelay: 30 }), ...(expireInSeconds && { expireInSeconds }) };
    await boss.createQueue(name, { name, policy: "short", ...timing });
    if (cron) await boss.schedule(name, cron);
  }

  async function startWorker({ name, cron, isUrgent, work }: Job): Promise<void> {
    if (cron) await boss.send(name, {}).catch(noteTrouble);
    await boss.work<{ id?: string } | null>(name, { pollingIntervalSeconds: isUrgent ? 1 : 5 }, ([{ data }]) =>
      work(data?.id ?? "", stopping.signal).catch((error: unknown) => {
        if (!stopping.signal.aborted) log.error({ err: error, job: name }, "a job failed");
        throw error;
      }),
    );
  }

  return {
    add: async (name, id, startAfter) =>
      void (await boss.send(name, { id }, { singletonKey: id, ...(startAfter && { startAfter }) })),
    prepare: (jobs) =>
      oneServerAtATime(pool, async () => {
        await boss.start();
        for (const job of jobs) await createQueue(job);
      }),
    start(jobs) {
      for (const job of jobs) startWorker(job).catch(noteTrouble);
    },
    async stop() {
      stopping.abort();
      // A job that is still running after this goes back to the queue.
      await boss.stop({ timeout: 1000 }).catch(() => {});
    },
  };
}
