import { expect, inject, onTestFinished, test } from "vitest";
import { openDatabase } from "@/lib/server/plumbing/database/database";
import { runningPostgres } from "@/lib/server/plumbing/database/postgres";
import { adminOf } from "../support/admin";
import { DATABASES, hasPostgres, settingsFor, testSite } from "../support/databases";
import { expireJobs, storedDeals } from "../support/jobs";
import { createDatabase, query } from "../support/postgres";

test.runIf(hasPostgres)(
  "a database that falls silent fails the query, and its transaction is not left open",
  async () => {
    const url = await createDatabase(inject("postgresUrl")!);
    const { db, close } = await openDatabase(runningPostgres(url), { silenceMs: 1500 });
    onTestFinished(close);
    const count = (key: string) => ({ data: { key, count: 1, resetAt: new Date() } });
    const stalled = db.$transaction(async (tx) => {
      await tx.rateLimit.create(count("undone"));
      await tx.$executeRaw`SELECT pg_sleep(25)`;
    });
    await expect(stalled).rejects.toThrow();
    // Tried until it gets through, since on a busy machine even this may be slower than the limit above.
    await expect.poll(() => db.rateLimit.createMany({ ...count("kept"), skipDuplicates: true })).toBeDefined();
    expect(await query(url, "SELECT key FROM rate_limits")).toEqual([{ key: "kept" }]);
  },
);

test("after kill -9 a reseed goes on from the deals it had found", async () => {
  const env = await settingsFor(DATABASES.at(-1)!);
  const before = await testSite(env);
  const admin = await adminOf(before);
  const { id } = (await admin.post("/api/admin/reseeds", { rules: "wrap", size: 100_000 })).body;
  await expect.poll(() => storedDeals(before, id)).not.toEqual([]);
  const kept = await storedDeals(before, id);
  await before.stop("SIGKILL");

  const after = await testSite(env);
  await expireJobs(after);
  // Shortened, so that the test sees the end without finding 100,000 deals.
  const [{ size }] = await after.sql("UPDATE reseeds SET size = found + 1 RETURNING size");
  await expect.poll(() => after.sql("SELECT status FROM reseeds")).toEqual([{ status: "done" }]);
  const pool = (await after.sql("SELECT number FROM pool_deals WHERE rules = 'wrap'")).map(({ number }) => number);
  expect(pool).toHaveLength(size);
  expect(pool).toEqual(expect.arrayContaining(kept));
});
