import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Rules } from "../engine/rules";
import { type Findings, findingsOf } from "../research/findings";
import { addTally, type Batch, emptyTally, type Tally } from "../research/tally";
import { Progress } from "./progress";

export interface StudyPlan {
  ruleSets: readonly Rules[];
  first: bigint;
  deals: number;
  caddieDeals: number;
  threads: number;
}

const BATCH_SIZE = 50;

function* batchesOf({ ruleSets, first, deals, caddieDeals }: StudyPlan): Generator<Batch> {
  // The caddie's batches are slow, so going by a stride spreads them through the run and keeps its forecast honest.
  const stride = 16 * BATCH_SIZE;
  for (let offset = 0; offset < stride; offset += BATCH_SIZE) {
    for (let done = offset; done < deals; done += stride) {
      const size = Math.min(BATCH_SIZE, deals - done);
      const forCaddie = Math.max(0, Math.min(size, caddieDeals - done));
      for (const rules of ruleSets) yield { rules, first: first + BigInt(done), deals: size, caddieDeals: forCaddie };
    }
  }
}

/** Shares the deals among worker threads. The findings do not depend on how many there are. */
export async function runStudy(plan: StudyPlan): Promise<Findings[]> {
  const totals = { strict: emptyTally(), queens: emptyTally(), wrap: emptyTally() };
  const progress = new Progress(plan.deals * plan.ruleSets.length);
  const batches = batchesOf(plan);

  async function work(): Promise<void> {
    let worker: Worker | undefined;
    try {
      for (const batch of batches) {
        worker ??= new Worker(new URL("study.thread.mjs", import.meta.url));
        worker.postMessage(batch);
        const [tally] = (await once(worker, "message")) as [Tally];
        addTally(totals[batch.rules], tally);
        progress.advance(batch.deals);
      }
    } finally {
      await worker?.terminate();
    }
  }

  await Promise.all(Array.from({ length: plan.threads }, work)).finally(() => progress.finish());
  return plan.ruleSets.map((rules) => findingsOf(rules, totals[rules]));
}
