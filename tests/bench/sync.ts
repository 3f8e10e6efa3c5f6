// The long run of the sync simulation, on PostgreSQL.
import assert from "node:assert/strict";
import { startSolver } from "@/lib/server/features/solving/solver";
import { startPostgres } from "../support/postgres";
import { runSchedules } from "../support/sync/simulation";
import { openSite } from "../support/sync/site";
import { openTestDatabase } from "../support/use-cases";

const SCHEDULES = Number(process.env.SYNC_SCHEDULES ?? 10_000);
const AT_ONCE = 8;

const postgres = await startPostgres();
const { db, pool, close } = await openTestDatabase(postgres.url);
const solver = startSolver();
try {
  const site = await openSite({ db, sql: pool, solver });
  const { failures, ...counts } = await runSchedules(site, SCHEDULES, AT_ONCE, (seed, failed) => {
    if (seed % 500 === 0)
      console.log(`${seed} schedules, ${failed.length} failed. ${failed.map((text) => text.split("\n")[0])}`);
  });
  assert.deepEqual(failures, []);
  console.log(`${SCHEDULES} schedules held to every rule. Those in which each hard case arose:`, counts);
} finally {
  await solver.close().then(close);
  postgres.remove();
}
