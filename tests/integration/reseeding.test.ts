import { beforeAll, describe, expect, test } from "vitest";
import { adminOf, winDaily } from "../support/admin";
import { suiteSite, USUAL_DATABASES } from "../support/databases";
import { runGolf } from "../support/site";

describe.each(USUAL_DATABASES)("reseeding on the %s database", (database) => {
  const site = suiteSite(database);
  let admin: Awaited<ReturnType<typeof adminOf>>;
  beforeAll(async () => {
    admin = await adminOf(site);
    await site.settled();
  });

  const latestEntry = async () => (await admin.get("/api/admin/audit")).body.entries[0];
  const reseed = async (id: string) => (await admin.get(`/api/admin/reseeds/${id}`)).body;
  const poolOf = (rules: string) => site.sql("SELECT * FROM pool_deals WHERE rules = $1 ORDER BY slot", [rules]);

  const builtOf = async (rules: string) =>
    (await site.sql("SELECT layout FROM built_deals WHERE rules = $1 ORDER BY 1", [rules])).map((row) => row.layout);

  test("a reseed replaces one pool, and leaves games and dailies alone", async () => {
    const { id: gameId } = await winDaily(admin);
    const untouched = async () => [
      await poolOf("strict"),
      (await admin.get(`/api/games/${gameId}`)).body,
      (await admin.get("/api/daily?rules=wrap")).body,
    ];
    const before = await untouched();
    const old = await builtOf("wrap");
    const { status, body } = await admin.post("/api/admin/reseeds", { rules: "wrap", size: 6 });
    expect(status).toBe(202);
    await expect.poll(() => reseed(body.id)).toMatchObject({ status: "done", found: 6, size: 6 });
    expect((await admin.get("/api/admin/pool")).body.pools[2]).toMatchObject({
      size: 6,
      levels: { beginner: 2, easy: 2, medium: 2, hard: 2 },
      beginnerDeals: 2,
    });
    expect((await builtOf("wrap")).filter((layout) => old.includes(layout))).toEqual([]);
    expect((await poolOf("wrap")).at(-1).slot).toBe(5);
    expect(await untouched()).toEqual(before);
    expect((await admin.post(`/api/admin/reseeds/${body.id}/cancel`)).status).toBe(409);
  });

  test("while a reseed runs, a second is refused and the old pool is served, as it is after a cancel", async () => {
    const before = await poolOf("queens");
    const built = await builtOf("queens");
    const start = () => admin.post("/api/admin/reseeds", { rules: "queens", size: 100_000 });
    const answers = await Promise.all([start(), start(), start()]);
    expect(answers.map(({ status }) => status).sort()).toEqual([202, 409, 409]);
    const { id } = answers.find(({ status }) => status === 202)!.body;
    await expect.poll(() => reseed(id)).toMatchObject({ status: "running" });
    expect(before.map(({ number }) => number)).toContain(
      (await admin.get("/api/deals/random?rules=queens")).body.number,
    );
    expect(await runGolf(["reseed", "--rules", "queens"], site.env)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("already being reseeded"),
    });

    expect((await admin.post(`/api/admin/reseeds/${id}/cancel`)).body.status).toBe("cancelled");
    expect(await latestEntry()).toMatchObject({ actor: admin.email, action: "reseed cancelled" });
    expect(await poolOf("queens")).toEqual(before);
    expect(await builtOf("queens")).toEqual(built);
    expect(await site.sql("SELECT FROM reseed_deals")).toEqual([]);
  });

  test("a reseed that cannot store its pool fails, and the old one stands", async () => {
    const before = await poolOf("strict");
    await site.sql("ALTER TABLE pools ADD CONSTRAINT refuse CHECK (size <> 3)");
    const { body } = await admin.post("/api/admin/reseeds", { rules: "strict", size: 3 });
    await expect.poll(() => reseed(body.id)).toMatchObject({ status: "failed" });
    expect(await poolOf("strict")).toEqual(before);
  });

  test("verifying finds a deal in the wrong level, from the API and the command line", async () => {
    await site.sql(`DELETE FROM built_deals WHERE rules = 'queens' AND layout NOT IN (
      SELECT min(layout) FROM built_deals WHERE rules = 'queens' GROUP BY level)`);
    const verify = () => runGolf(["verify-pool", "--rules", "queens"], site.env);
    expect(await verify()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("9 shuffles and 4 built deals again: 0 faults"),
    });
    const [{ layout }] = await site.sql(
      "UPDATE built_deals SET level = 'beginner' WHERE rules = 'queens' AND level = 'hard' RETURNING layout",
    );
    for (const which of [{ level: "beginner" }, { beginner: true }]) {
      expect((await admin.post("/api/admin/pool/checks", { rules: "queens", ...which })).body).toEqual({
        checked: 2,
        faults: [{ number: layout, problem: expect.stringContaining("not from 85.0% to 100.0%") }],
        next: null,
      });
    }
    expect(await verify()).toMatchObject({ code: 1, stdout: expect.stringContaining(layout) });
  });

  test("verifying a pool names a deal that is not as stored", async () => {
    const check = async () => (await admin.post("/api/admin/pool/checks", { rules: "strict" })).body;
    expect(await check()).toEqual({ checked: 9, faults: [], next: null });
    const [{ number }] = await site.sql(
      "UPDATE pool_deals SET best = best - 1 WHERE rules = 'strict' AND slot = 1 RETURNING number",
    );
    expect((await check()).faults).toEqual([{ number, problem: expect.stringContaining("its best score is") }]);
  });
});
