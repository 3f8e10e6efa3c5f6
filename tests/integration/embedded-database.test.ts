import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import fs, { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openBackend } from "@/lib/server/plumbing/database/backend";
import { testSite } from "../support/databases";
import { deal } from "../support/devices";
import { query } from "../support/postgres";
import { databaseUrlOf, megabytesIn, runGolf, siteSettings, startSite } from "../support/site";
import { embeddedSettings } from "../support/templates";
import { guest } from "../support/visitor";

function newFolder() {
  const folder = siteSettings().GOLF_DATA_DIR!;
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

test("rows that are written over and over, and their log, do not pile up", async () => {
  const site = await testSite(embeddedSettings("filled"));
  await site.sql(`
    CREATE TABLE churn (id int PRIMARY KEY, turn int, filler text); CREATE INDEX ON churn (turn);
    INSERT INTO churn SELECT n, 0, repeat(md5(n::text), 56) FROM generate_series(1, 10000) n`);
  const vacuums = async () =>
    (await site.sql("SELECT pg_stat_get_vacuum_count('churn'::regclass)::int AS count"))[0].count;
  // Each turn writes 20 MB of rows and as much of log.
  for (let turn = 1; turn <= 5; turn++) {
    await expect.poll(vacuums).toBeGreaterThanOrEqual(turn);
    await site.sql(`UPDATE churn SET turn = ${turn}`);
  }
  await expect.poll(() => megabytesIn(site.env.GOLF_DATA_DIR!)).toBeLessThan(150);
  expect(await site.sql("SELECT reltuples FROM pg_class WHERE relname = 'churn'")).toEqual([{ reltuples: 10_000 }]);
});

test("a commit is synced to disk before it is acknowledged, and a read syncs nothing", async () => {
  const backend = await openBackend(join(newFolder(), "postgres"), () => expect.unreachable());
  onTestFinished(() => backend.close());
  await backend.exec("CREATE TABLE kept (n int)");
  const synced = vi.spyOn(fs, "fsyncSync");
  syncBuiltinESMExports();
  await backend.exec("INSERT INTO kept VALUES (1)");
  expect(synced).toHaveBeenCalledOnce();
  await backend.exec("SELECT * FROM kept");
  expect(synced).toHaveBeenCalledOnce();
});

test("a folder from another major version of Postgres is refused, with the way to move it", async () => {
  const GOLF_DATA_DIR = newFolder();
  mkdirSync(join(GOLF_DATA_DIR, "postgres"));
  writeFileSync(join(GOLF_DATA_DIR, "postgres/PG_VERSION"), "17\n");
  for (const command of ["serve", "rebuild-stats"]) {
    expect(await runGolf([command], { GOLF_DATA_DIR, PORT: "0" })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/golf: .*made by Postgres 17.*`golf backup FILE`.*`golf restore FILE`.*\n$/),
    });
  }
});

/** A small disk that only the site sees. It takes Linux, with user namespaces allowed. */
const onSmallDisk = (folder: string) => [
  "unshare",
  "-rm",
  "sh",
  "-c",
  'mount -t tmpfs -o size=150m tmpfs "$0" && exec "$@"',
  folder,
];
const [unshare, ...probe] = [...onSmallDisk("/tmp"), "true"];

test.runIf(spawnSync(unshare, probe).status === 0)(
  "a full disk is 503 by name, loses nothing, and passes once there is room",
  async () => {
    const env = siteSettings();
    const site = await startSite(env, onSmallDisk(env.GOLF_DATA_DIR!));
    onTestFinished(() => site.remove());
    const inside = { GOLF_DATA_DIR: `/proc/${site.pid}/root${env.GOLF_DATA_DIR}` };
    const player = await guest(site);
    const path = `/api/games/${randomUUID()}`;
    const save = (line: string) => player.put(path, { ...deal, lines: [line] });
    await save("d");

    const filler = join(inside.GOLF_DATA_DIR, "filler");
    expect(() => writeFileSync(filler, Buffer.alloc(150 * 2 ** 20))).toThrow("ENOSPC");
    // Moves the log on until it needs a new file, which is where Postgres panics.
    const fillLog = "SELECT pg_logical_emit_message(true, 'test', repeat('x', 60000000))";
    await expect(query(databaseUrlOf(inside), fillLog)).rejects.toThrow();
    for (const send of [
      () => save("dd"),
      () => player.get("/api/health/ready"),
      () => player.post("/api/auth/sign-out"),
    ]) {
      await expect
        .poll(send)
        .toMatchObject({ status: 503, body: { error: { message: expect.stringContaining("disk is full") } } });
    }
    expect((await player.get("/")).status).toBe(200);
    await expect.poll(() => site.output.stderr).toContain("is full. It will start when there is room");

    rmSync(filler);
    await expect.poll(() => player.get(path)).toMatchObject({ status: 200, body: { lines: ["d"] } });
    expect((await save("dd")).status).toBe(200);
    expect((await site.stop()).code).toBe(0);
  },
);
