import { isApiError } from "../../../api/errors";
import type { Job, JobQueue } from "../../plumbing/jobs";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Solving } from "../solving/solver";
import { advanceReseed, isUnderWay, noteFailedStep, reseedsUnderWay } from "./reseed";

type Reseeding = Solving & Pick<Plumbing, "jobs" | "log">;

const RESEED = "reseed";
/** A reseed job works this long, then queues its successor. Short jobs can be given up for dead quickly. */
const SLICE_MS = 3000;
const EXPIRY_SECONDS = 20;

export const queueReseed = (jobs: JobQueue, id: string): Promise<void> => jobs.add(RESEED, id);

async function workOnReseed(reseeding: Reseeding, id: string, stopping: AbortSignal): Promise<void> {
  const { db, jobs, log } = reseeding;
  try {
    for (const until = Date.now() + SLICE_MS; Date.now() < until && !stopping.aborted;) {
      const reseed = await advanceReseed(reseeding, id);
      if (!isUnderWay(reseed)) return log.info({ reseed }, "reseed ended");
    }
  } catch (error) {
    if (isApiError(error) && error.code === "not_found") return;
    if (!stopping.aborted && !(isApiError(error) && error.code === "busy")) {
      log.error({ err: error, reseed: { id } }, "a step of a reseed failed");
      await noteFailedStep(db, id);
    }
  }
  await queueReseed(jobs, id);
}

/** Catches a reseed with no job: one restored from a backup, left by a killed command, or dropped in an outage. */
async function resumeReseeds({ db, jobs }: Reseeding): Promise<void> {
  for (const { id } of await reseedsUnderWay(db)) await queueReseed(jobs, id);
}

export const reseedJobs = (reseeding: Reseeding): Job[] => [
  {
    name: RESEED,
    isUrgent: true,
    expireInSeconds: EXPIRY_SECONDS,
    work: (id, stopping) => workOnReseed(reseeding, id, stopping),
  },
  { name: "resume-reseeds", cron: "* * * * *", work: () => resumeReseeds(reseeding) },
];
