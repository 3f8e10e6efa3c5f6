import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { migrate, readMigrations } from "@/lib/server/plumbing/database/migrate";
import { DATABASES, hasPostgres, settingsFor } from "../support/databases";
import { query } from "../support/postgres";
import { runGolf, siteSettings } from "../support/site";

async function place(database: string) {
  // An embedded one must not have been made yet.
  const env = database === "embedded" ? siteSettings() : await settingsFor(database, {}, "empty");
  onTestFinished(() => rmSync(env.GOLF_DATA_DIR!, { recursive: true }));
  return { env, file: join(env.GOLF_DATA_DIR!, "nightly.gz"), sql: (text: string) => query(env.DATABASE_URL!, text) };
}

test.each(DATABASES)("with no site in the %s database, a backup is refused and the last one kept", async (database) => {
  const { env, file } = await place(database);
  writeFileSync(file, "last night's");
  for (const args of [
    ["backup", file],
    ["admin", "grant", "ann@example.com"],
  ]) {
    expect(await runGolf(args, env)).toMatchObject({ code: 2, stderr: expect.stringContaining("there is no site in") });
  }
  expect([readFileSync(file, "utf8"), existsSync(join(env.GOLF_DATA_DIR!, "postgres"))]).toEqual([
    "last night's",
    false,
  ]);
});

describe.runIf(hasPostgres)("on PostgreSQL", () => {
  test("a backup neither migrates nor copies others' tables, and a restore never touches them", async () => {
    const [old, other, empty] = [await place("PostgreSQL"), await place("PostgreSQL"), await place("PostgreSQL")];
    const client = new pg.Client(old.env.DATABASE_URL);
    await client.connect();
    await migrate(client, readMigrations().slice(0, 2)).finally(() => client.end());
    for (const { sql } of [old, other]) await sql("CREATE TABLE invoices AS SELECT 7 AS id");

    expect((await runGolf(["backup", old.file], old.env)).code).toBe(0);
    expect(await old.sql("SELECT FROM _prisma_migrations")).toHaveLength(2);
    expect(await runGolf(["restore", old.file], other.env)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('"invoices"'),
    });
    expect(await other.sql("SELECT id, to_regclass('users') AS users FROM invoices")).toEqual([{ id: 7, users: null }]);
    expect((await runGolf(["restore", old.file], empty.env)).code).toBe(0);
  });
});
