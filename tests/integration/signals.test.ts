import pg from "pg";
import pino from "pino";
import { expect, inject, onTestFinished, test } from "vitest";
import { openSignals } from "@/lib/server/plumbing/database/signals";
import { hasPostgres } from "../support/databases";
import { createDatabase } from "../support/postgres";

test.runIf(hasPostgres)("signals cross servers, and a listener that was cut off says so and carries on", async () => {
  const pool = new pg.Pool({ connectionString: await createDatabase(inject("postgresUrl")!) });
  const [sender, listener] = [1, 2].map(() => openSignals(pool, pino({ level: "error" })));
  onTestFinished(async () => {
    for (const signals of [sender, listener]) signals.close();
    await pool.end();
  });
  const heard: (string | null)[] = [];
  listener.listen((text) => heard.push(text));
  await expect.poll(() => heard).toEqual([null]);
  for (const text of ["a", "b", "c"]) sender.send(text);
  await expect.poll(() => heard).toEqual([null, "a", "b", "c"]);

  await pool.query(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'",
  );
  await expect.poll(() => heard.slice(4)).toEqual([null]);
  sender.send("d");
  await expect.poll(() => heard.slice(4)).toEqual([null, "d"]);
});
