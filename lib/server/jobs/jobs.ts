import type { Pool } from "pg";
import PgBoss from "pg-boss";
import { isApiError } from "../../api/errors";
import { advanceReseed, isUnderWay, noteFailedStep, reseedsUnderWay } from "../deals/reseed";
import type { Services } from "../services";
import { clearExpired, prepareDailies } from "./upkeep";

/** Background work, shared among all servers through the database. */
export interface Jobs {
  queueReseed(id: string): Promise<void>;
  stop(): Promise<void>;
}

type Working = Pick<Services, "db" | "solver" | "log">;

const RESEED = "reseed";
const SETUP_LOCK = 4654;
/** A reseed job works this long, then queues its successor. Short jobs can be given up for dead quickly. */
const SLICE_MS = 3000;
const RESEED_EXPIRY_SECONDS = 20;

/** Servers take turns here, because pg-boss can deadlock when two create queues at once. */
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

export async function startJobs(working: Working, pool: Pool): Promise<Jobs> {
  const { db, log } = working;
  const boss = new PgBoss({
    db: { executeSql: (text, values) => pool.query(text, values) },
    maintenanceIntervalSeconds: 5,
    archiveCompletedAfterSeconds: 3600,
    deleteAfterDays: 1,
  });
  boss.on("error", (error) => log.warn({ err: error }, "the job queue could not reach the database"));
  let stopping = false;

  const queueReseed = async (id: string): Promise<void> => void (await boss.send(RESEED, { id }, { singletonKey: id }));

  async function workOnReseed(id: string): Promise<void> {
    try {
      for (const until = Date.now() + SLICE_MS; Date.now() < until && !stopping;) {
        const reseed = await advanceReseed(working, id);
        if (!isUnderWay(reseed)) return log.info({ reseed }, "reseed ended");
      }
    } catch (error) {
      if (isApiError(error) && error.code === "not_found") return;
      if (!stopping && !(isApiError(error) && error.code === "busy")) {
        log.error({ err: error, reseed: { id } }, "a step of a reseed failed");
        await noteFailedStep(db, id);
      }
    }
    await queueReseed(id);
  }

  /** Catches a reseed with no job: one restored from a backup, left by a killed command, or dropped in an outage. */
  async function resumeReseeds(): Promise<void> {
    for (const { id } of await reseedsUnderWay(db)) await queueReseed(id);
  }

  const scheduled = [
    { name: "resume-reseeds", cron: "* * * * *", work: resumeReseeds },
    { name: "prepare-dailies", cron: "7 * * * *", work: () => prepareDailies(working) },
    { name: "clear-expired", cron: "37 * * * *", work: () => clearExpired(working) },
  ];

  await oneServerAtATime(pool, async () => {
    await boss.start();
    // The "short" policy keeps one waiting job for each key, however many servers ask.
    await boss.createQueue(RESEED, { name: RESEED, policy: "short", expireInSeconds: RESEED_EXPIRY_SECONDS });
    for (const { name, cron } of scheduled) {
      await boss.createQueue(name, { name, policy: "short", retryDelay: 30 });
      await boss.schedule(name, cron);
    }
  });

  await boss.work<{ id: string }>(RESEED, { pollingIntervalSeconds: 1 }, ([job]) => workOnReseed(job.data.id));
  for (const { name, work } of scheduled) {
    // Also run at each start, since a site on someone's own computer may never be up at the set minute.
    await boss.send(name, {});
    await boss.work(name, { pollingIntervalSeconds: 5 }, () =>
      work().catch((error: unknown) => {
        if (!stopping) log.error({ err: error, job: name }, "a scheduled job failed");
        throw error;
      }),
    );
  }

  return {
    queueReseed,
    async stop() {
      stopping = true;
      // A job that is still running after this goes back to the queue.
      await boss.stop({ timeout: 1000 }).catch(() => {});
    },
  };
}
