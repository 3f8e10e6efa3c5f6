import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { addDays, utcDate } from "@/lib/api/calendar";
import { clearExpired } from "@/lib/server/features/players/upkeep";
import { openDatabase } from "@/lib/server/plumbing/database/database";
import { runningPostgres } from "@/lib/server/plumbing/database/postgres";
import { adminOf, member, winDaily } from "../support/admin";
import { USUAL_DATABASES, suiteSite } from "../support/databases";
import { databaseUrlOf } from "../support/site";
import { guest } from "../support/visitor";

describe.each(USUAL_DATABASES)("upkeep on the %s database", (database) => {
  const site = suiteSite(database);
  let admin: Awaited<ReturnType<typeof adminOf>>;
  beforeAll(async () => void (admin = await adminOf(site)));

  async function connect() {
    const { db, close } = await openDatabase(runningPostgres(databaseUrlOf(site.env)));
    onTestFinished(close);
    return db;
  }

  test("dailies are prepared ahead, and not served before their date", async () => {
    const ahead = addDays(utcDate(Date.now()), 1);
    await expect
      .poll(async () => (await admin.get("/api/admin/dailies?rules=wrap")).body.dailies)
      .toContainEqual(expect.objectContaining({ date: ahead }));
    await site.sql(
      `INSERT INTO dailies SELECT rules, date + 30, layout, best, difficulty, "caddieScore" FROM dailies WHERE date = $1`,
      [ahead],
    );
    const [coming] = (await admin.get("/api/admin/dailies?rules=wrap")).body.dailies;
    expect(coming).toMatchObject({ date: addDays(ahead, 30), begun: false });
    expect((await admin.get(`/api/daily?rules=wrap&date=${coming.date}`)).status).toBe(404);
  });

  test("upkeep clears what has expired, and only those guests who left without a game or a puzzle", async () => {
    const [gone, played, seenLately, fresh, account] = [
      await guest(site),
      await guest(site),
      await guest(site),
      await guest(site),
      await member(site),
    ];
    await winDaily(played);
    const puzzler = await guest(site);
    await puzzler.post(`/api/puzzles/${(await puzzler.get("/api/puzzles/next")).body.id}/attempts`, { moves: "" });
    const ids = (...players: { id: string }[]) => players.map(({ id }) => id);
    await site.sql(`UPDATE users SET "createdAt" = '2020-01-01' WHERE id = ANY($1)`, [
      ids(gone, played, puzzler, seenLately, account),
    ]);
    await site.sql(`UPDATE sessions SET "updatedAt" = '2020-01-01' WHERE "userId" = ANY($1)`, [
      ids(gone, played, puzzler, account),
    ]);
    for (const player of [fresh, account]) await player.post("/api/device-links");
    for (const table of ["device_links", "sessions"])
      await site.sql(`UPDATE ${table} SET "expiresAt" = '2020-01-01' WHERE "userId" = $1`, [account.id]);
    await site.sql("INSERT INTO rate_limits VALUES ('old', 1, '2020-01-01'), ('current', 1, '2999-01-01')");

    await clearExpired({ db: await connect() });
    const left = await site.sql("SELECT id FROM users WHERE id = ANY($1)", [
      ids(gone, played, puzzler, seenLately, fresh, account),
    ]);
    expect(ids(...left).sort()).toEqual(ids(played, puzzler, seenLately, fresh, account).sort());
    expect(await site.sql(`SELECT "userId" FROM device_links`)).toEqual([{ userId: fresh.id }]);
    expect(await site.sql(`SELECT FROM sessions WHERE "userId" = $1`, [account.id])).toEqual([]);
    expect(await site.sql("SELECT key FROM rate_limits")).toEqual([{ key: "current" }]);
    expect((await site.sql("SELECT name FROM pgboss.schedule")).map(({ name }) => name)).toContain("clear-expired");
  });
});
