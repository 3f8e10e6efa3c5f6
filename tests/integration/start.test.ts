import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { DATABASES, hasPostgres, settingsFor, suiteSite, testSite, USUAL_DATABASES } from "../support/databases";
import { referenceDeals } from "../support/fixtures";
import { hasPgBouncer, startPgBouncer } from "../support/pgbouncer";
import { freePort } from "../support/postgres";
import { type Env, runGolf, siteSettings, spawnGolf } from "../support/site";
import { guest, visitor } from "../support/visitor";

async function refusal(overrides: Env) {
  const env = siteSettings();
  onTestFinished(() => rmSync(env.GOLF_DATA_DIR!, { recursive: true }));
  const { code, stdout, stderr } = await runGolf(["serve"], { ...env, ...overrides });
  expect(code).not.toBe(0);
  expect(stdout).toBe("");
  expect(stderr).toMatch(/^golf: [^\n]+\n$/);
  return stderr;
}

describe("a start that cannot work stops with one line", () => {
  const site = suiteSite("embedded");

  test("a setting that cannot be read", async () => {
    expect(await refusal({ PORT: "eighty" })).toContain("PORT must");
  });

  test("a database with no secret, or one that is not there", async () => {
    const DATABASE_URL = `postgresql://golf:hunter2@127.0.0.1:${await freePort()}/golf`;
    expect(await refusal({ DATABASE_URL })).toContain("GOLF_SECRET is required");
    const message = await refusal({ DATABASE_URL, GOLF_SECRET: "s".repeat(32) });
    expect(message).toMatch(/cannot connect to the database.*ECONNREFUSED/);
    expect(message).not.toContain("hunter2");
  });

  test("a data folder that is a file", async () => {
    const file = join(site.env.GOLF_DATA_DIR!, "notes.txt");
    writeFileSync(file, "");
    expect(await refusal({ GOLF_DATA_DIR: file })).toContain("cannot use the data folder");
  });

  test("a taken port", async () => {
    const { port } = new URL(site.url);
    expect(await refusal({ PORT: port })).toContain(`port ${port} on 127.0.0.1 is already in use`);
  });

  test("a second site on one data folder, which leaves the first unharmed", async () => {
    expect(await refusal(site.env)).toContain("already in use by another golf process");
    expect(await site.sql("SELECT 1 AS one")).toEqual([{ one: 1 }]);
    for (const file of ["secret", "database-url"])
      expect(statSync(join(site.env.GOLF_DATA_DIR!, file)).mode & 0o077).toBe(0);
  });
});

describe.runIf(hasPostgres)("a start on PostgreSQL serves or exits", () => {
  async function connectedTo(env: Env) {
    const client = new pg.Client(env.DATABASE_URL);
    await client.connect();
    onTestFinished(() => client.end());
    return client;
  }

  test("it exits with 1 if its connection is lost while it waits for the job lock", async () => {
    const env = await settingsFor("PostgreSQL");
    const holder = await connectedTo(env);
    await holder.query("SELECT pg_advisory_lock(4654)");
    const { finished } = spawnGolf(["serve"], env);
    const dropWaiter = `
      SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`;
    await expect.poll(async () => (await holder.query(dropWaiter)).rowCount).toBe(1);
    expect(await finished).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^golf: the site could not start: terminating connection/m),
    });
  });

  test("it serves even if the match clock and the upkeep cannot write", async () => {
    const env = await settingsFor("PostgreSQL");
    const client = await connectedTo(env);
    await client.query(`
      CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''not now''; END';
      CREATE TRIGGER refuse BEFORE UPDATE ON matches EXECUTE FUNCTION refuse();
      CREATE TRIGGER refuse BEFORE INSERT ON pgboss.job EXECUTE FUNCTION refuse()`);
    expect((await visitor(await testSite(env)).get("/api/health/ready")).status).toBe(200);
  });

  test.runIf(hasPgBouncer)("it refuses a pooler in transaction mode, and takes one in session mode", async () => {
    const env = await settingsFor("PostgreSQL");
    const urlIn = await startPgBouncer(env.DATABASE_URL!);
    expect(await runGolf(["serve"], { ...env, DATABASE_URL: urlIn("transaction") })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^golf: .*pooler in transaction mode.*\n$/),
    });
    const site = await testSite({ ...env, DATABASE_URL: urlIn("session") });
    expect((await visitor(site).get("/api/health/ready")).status).toBe(200);
  });
});

test.each([
  ["--size", "2"],
  ["--size", "100001"],
  ["--size", "1e3"],
  ["--rules", "vegas"],
])("golf reseed %s %s is bad usage", async (flag, value) => {
  expect(await runGolf(["reseed", flag, value])).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(flag),
  });
});

test("a site whose output nobody reads serves, and stops when told", async () => {
  const env = await settingsFor(DATABASES.at(-1)!, { PORT: String(await freePort()) });
  const { child } = spawnGolf(["serve"], env);
  const exited = once(child, "exit");
  onTestFinished(() => {
    child.kill("SIGKILL");
    rmSync(env.GOLF_DATA_DIR!, { recursive: true, force: true });
  });
  for (const output of [child.stdout, child.stderr]) output.destroy();
  const readiness = () => fetch(`http://127.0.0.1:${env.PORT}/api/health/ready`).then(({ status }) => status, String);
  await expect.poll(readiness).toBe(200);
  child.kill();
  expect(await exited).toEqual([0, null]);
});

describe.each(DATABASES)("restarting on the %s database", (database) => {
  test("kill -9 under load loses no acknowledged save, and cookies still work", async () => {
    const env = await settingsFor(database);
    const first = await testSite(env);
    const address = { url: first.url };
    const player = await guest(address);
    const acknowledged = new Map<string, string>();
    let saves = 0;

    async function playUntilKilled() {
      const path = `/api/games/${randomUUID()}`;
      for (let line = "du"; ; line += "du") {
        const answer = await player
          .put(path, { rules: "wrap", layout: referenceDeals[0].layout, lines: [line] })
          .catch(() => null);
        if (answer === null) return;
        expect(answer.status).toBe(200);
        acknowledged.set(path, line);
        if (++saves === 150) void first.stop("SIGKILL");
      }
    }
    await Promise.all(Array.from({ length: 8 }, playUntilKilled));
    await first.stop("SIGKILL");

    const second = await testSite(env);
    address.url = second.url;
    expect(acknowledged.size).toBe(8);
    for (const [path, line] of acknowledged)
      expect((await player.get(path)).body.lines[0].slice(0, line.length)).toBe(line);
    expect((await second.stop()).code).toBe(0);
  });
});

describe.each(USUAL_DATABASES)("filling the pools of the %s database", (database) => {
  test("a pool seeded with no site running is kept, and an interrupted fill is finished", async () => {
    const env = await settingsFor(database, { GOLF_POOL_SIZE: "100000" }, "empty");
    expect(await runGolf(["reseed", "--rules", "queens", "--size", "5", "--json"], env)).toMatchObject({
      code: 0,
      stdout: '{"rules":"queens","size":5}\n',
    });
    expect((await (await testSite(env)).stop()).code).toBe(0);

    const site = await testSite({ ...env, GOLF_POOL_SIZE: "33" });
    await expect
      .poll(() => site.sql("SELECT rules, count(*)::int FROM pool_deals GROUP BY 1 ORDER BY 1"))
      .toEqual([
        { rules: "strict", count: 33 },
        { rules: "queens", count: 5 },
        { rules: "wrap", count: 33 },
      ]);
  });
});
