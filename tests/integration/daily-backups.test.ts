import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { createDailyBackups } from "@/lib/server/plumbing/backup/daily-backups";
import { restoreBackup } from "@/lib/server/plumbing/backup/restore-backup";
import { readMigrations } from "@/lib/server/plumbing/database/migrate";
import { readSettings } from "@/lib/server/plumbing/settings";
import { DATABASES } from "../support/databases";
import { deal } from "../support/devices";
import { setClock, suiteServices } from "../support/suite-services";
import { createPlayer, saveBody } from "../support/use-cases";

test("only the embedded database is backed up unasked", () => {
  const folderWith = (env: object) => readSettings({ GOLF_DATA_DIR: "/data", ...env }).backupDir;
  const DATABASE_URL = "postgresql://127.0.0.1/golf";
  expect(
    [{}, { GOLF_BACKUP_DIR: "off" }, { DATABASE_URL }, { DATABASE_URL, GOLF_BACKUP_DIR: "/safe" }].map(folderWith),
  ).toEqual(["/data/backups", null, null, "/safe"]);
});

describe.each(DATABASES)("daily backups of the %s database", (database) => {
  const services = suiteServices(database);

  function inNewFolder() {
    const parent = mkdtempSync(join(tmpdir(), "golf-backups-"));
    onTestFinished(() => rmSync(parent, { recursive: true }));
    const backups = createDailyBackups(services.sql, join(parent, "backups"), () => undefined);
    const runAt = (time: string) => setClock(time) && backups.job.work("", new AbortController().signal);
    return { backups, folder: backups.folder, runAt };
  }

  test("there is one a day, kept for a week, and other files are left alone", async () => {
    const { backups, folder, runAt } = inNewFolder();
    await runAt("2130-01-01T00:17Z");
    const first = await backups.latest();
    await runAt("2130-01-01T23:17Z");
    expect(await backups.latest()).toEqual({ ...first, file: "golf-2130-01-01.jsonl.gz" });

    for (const name of ["before-upgrade.jsonl.gz", "golf-2130-01-01.jsonl.gz.0badf00d.partial"])
      writeFileSync(join(folder, name), "");
    for (let day = 2; day <= 9; day++) await runAt(`2130-01-0${day}T00:17Z`);
    expect(readdirSync(folder)).toEqual([
      "before-upgrade.jsonl.gz",
      ...[3, 4, 5, 6, 7, 8, 9].map((day) => `golf-2130-01-0${day}.jsonl.gz`),
    ]);
  });

  test("a site started on a new database keeps the old one's backups for a week", async () => {
    const { folder, runAt } = inNewFolder();
    const inDays = (days: number) => new Date(now + days * 86_400_000).toISOString();
    const now = Date.now();
    mkdirSync(folder);
    writeFileSync(join(folder, "golf-2020-01-01.jsonl.gz"), "");
    await runAt(inDays(6));
    expect(readdirSync(folder)).toContain("golf-2020-01-01.jsonl.gz");
    await runAt(inDays(8));
    expect(readdirSync(folder)).not.toContain("golf-2020-01-01.jsonl.gz");
  });

  test("a failure is kept for the admin until a backup is made", async () => {
    const { backups, folder, runAt } = inNewFolder();
    writeFileSync(folder, "");
    await expect(runAt("2130-01-01T00:17Z")).rejects.toThrow();
    expect([await backups.latest(), backups.failure()]).toEqual([null, expect.stringContaining(folder)]);
    rmSync(folder);
    mkdirSync(folder);
    await runAt("2130-01-01T01:17Z");
    expect(backups.failure()).toBeNull();
  });

  test("large games are written one to a line, and restore whole", async () => {
    const { db, sql } = services;
    const player = await createPlayer(db);
    for (const line of ["d", "du".repeat(10_000), "dd", "h".repeat(20_000)])
      await saveBody(db, player, randomUUID(), { ...deal, lines: [line] });
    const games = await db.game.findMany({ orderBy: { id: "asc" } });
    const { backups, folder, runAt } = inNewFolder();
    await runAt("2130-01-01T00:17Z");
    const file = join(folder, (await backups.latest())!.file);
    const lines = gunzipSync(readFileSync(file))
      .toString()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(lines.filter(({ table }) => table === "games").map(({ rows }) => rows.length)).toEqual([2, 1, 1]);

    await db.user.deleteMany();
    const client = await sql.connect();
    await restoreBackup(client, file, readMigrations()).finally(() => client.release());
    expect(await db.game.findMany({ orderBy: { id: "asc" } })).toEqual(games);
  });
});
