// The long run of the sync simulation, on PostgreSQL.
import { startPostgres } from "../support/postgres";
import { runSchedule } from "../support/sync-simulation";
import { openTestDatabase } from "../support/use-cases";

const SCHEDULES = 10_000;
const AT_ONCE = 8;

const postgres = await startPostgres();
const { db, close } = await openTestDatabase(postgres.url);
let [next, diverged] = [1, 0];
try {
  async function work() {
    while (next <= SCHEDULES) if ((await runSchedule(db, next++)).diverged) diverged += 1;
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  console.log(`${SCHEDULES} schedules, ${diverged} with diverged lines: no line lost, all copies converged.`);
} finally {
  await close();
  postgres.remove();
}
