import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "@/lib/server/plumbing/database/database";
import { readDatabaseUrl } from "@/lib/server/plumbing/database/database-url";
import { runningPostgres } from "@/lib/server/plumbing/database/postgres";
import { hasPostgres, testSite } from "../support/databases";
import { createDatabase, query, startPostgres } from "../support/postgres";
import { siteSettings } from "../support/site";
import { createPlayer } from "../support/use-cases";
import { guest } from "../support/visitor";

describe.runIf(hasPostgres)("a PostgreSQL in another time zone, with a self-signed certificate", () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => void (postgres = await startPostgres({ tls: true })));
  afterAll(() => postgres.remove());

  async function open(url: string) {
    const database = await openDatabase(runningPostgres(readDatabaseUrl(url).url));
    onTestFinished(database.close);
    return database;
  }

  test.each(["", "?options=-c%20TimeZone%3DAsia/Tokyo"])(
    "times are stored and read as they are: %j",
    async (options) => {
      const url = await createDatabase(postgres.url);
      const { db } = await open(url + options);
      const resetAt = new Date("2030-07-01T12:00Z");
      await db.rateLimit.create({ data: { key: "written", count: 1, resetAt } });
      await query(url, "INSERT INTO rate_limits VALUES ('read', 1, '2030-07-01T12:00Z')");
      expect(await query(url, `SELECT DISTINCT "resetAt" FROM rate_limits`)).toEqual([{ resetAt }]);
      expect(await db.rateLimit.findUnique({ where: { key: "read" } })).toMatchObject({ resetAt });
    },
  );

  test("the manual's SQL mends times that the first release shifted, and leaves later ones", async () => {
    const url = await createDatabase(postgres.url);
    const { db } = await open(url);
    const [summer, winter, later] = [await createPlayer(db), await createPlayer(db), await createPlayer(db)];
    const createdAt = async ({ id }) => (await db.user.findUniqueOrThrow({ where: { id } })).createdAt.toISOString();
    const before = await createdAt(later);
    // As that release wrote a time: in UTC, but without saying so.
    await query(url, `UPDATE users SET "createdAt" = '2020-07-01 12:00' WHERE id = $1`, [summer.id]);
    await query(url, `UPDATE users SET "createdAt" = '2020-01-01 12:00' WHERE id = $1`, [winter.id]);
    expect(await createdAt(summer)).toBe("2020-07-01T14:30:00.000Z");

    const [, mend] = /```sql\n([^`]+)```/.exec(readFileSync("docs/postgresql.md", "utf8"))!;
    await query(url, mend.replace("Europe/Berlin", "America/St_Johns"));
    expect(await Promise.all([summer, winter, later].map(createdAt))).toEqual([
      "2020-07-01T12:00:00.000Z",
      "2020-01-01T12:00:00.000Z",
      before,
    ]);
  });

  test.each(["require", "prefer", "verify-full"])(
    "sslmode=%s refuses its certificate, and names the settings that mend that",
    async (mode) => {
      await expect(open(`${postgres.url}?sslmode=${mode}`)).rejects.toThrow(
        /self-signed certificate.*sslrootcert=FILE.*sslmode=no-verify/,
      );
    },
  );

  test.each(["sslmode=no-verify", "sslmode=require&uselibpqcompat=true"])("%s takes it, encrypted", async (query) => {
    const { pool } = await open(`${postgres.url}?${query}`);
    expect((await pool.query("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")).rows).toEqual([
      { ssl: true },
    ]);
  });

  test("a host's URL starts the site on the usual tables, which says how it read it", async () => {
    const url = await createDatabase(postgres.url);
    const DATABASE_URL = `${url}?schema=golf&sslmode=require&sslrootcert=${postgres.certificate}&pgbouncer=hunter2`;
    const site = await testSite(siteSettings({ DATABASE_URL }));
    const { id } = await guest(site);
    expect(await query(url, "SELECT id FROM public.users")).toEqual([{ id }]);
    expect(site.output.stderr.split("\n").filter((line) => /^[^{]/.test(line))).toEqual([
      `DATABASE_URL's parameter "schema" is ignored: the site's tables are in the schema public.`,
      `DATABASE_URL's parameter "pgbouncer" is ignored.`,
      "DATABASE_URL's sslmode=require is read as verify-full: the certificate is checked.",
    ]);
  });
});
