import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { admin as operations } from "@/lib/api/admin";
import * as auditLog from "@/lib/server/features/admin/audit-log";
import * as dailies from "@/lib/server/features/admin/dailies";
import * as games from "@/lib/server/features/admin/games";
import { findPlayers, hideName } from "@/lib/server/features/admin/players";
import * as pools from "@/lib/server/features/admin/pools";
import * as reseeds from "@/lib/server/features/admin/reseeds";
import * as upkeep from "@/lib/server/features/admin/upkeep";
import { openDatabase } from "@/lib/server/plumbing/database/database";
import { runningPostgres } from "@/lib/server/plumbing/database/postgres";
import { adminOf, member, PASSWORD, winDaily } from "../support/admin";
import { suiteSite, USUAL_DATABASES } from "../support/databases";
import { databaseUrlOf, runGolf } from "../support/site";
import { guest, visitor } from "../support/visitor";

describe.each(USUAL_DATABASES)("admin on the %s database", (database) => {
  const site = suiteSite(database);
  let admin: Awaited<ReturnType<typeof adminOf>>;
  beforeAll(async () => {
    admin = await adminOf(site);
    await site.settled();
  });

  const latestEntry = async () => (await admin.get("/api/admin/audit")).body.entries[0];

  async function connect() {
    const { db, close } = await openDatabase(runningPostgres(databaseUrlOf(site.env)));
    onTestFinished(close);
    return db;
  }

  test("every route refuses strangers and ordinary players, and so does every use case", async () => {
    const player = await member(site);
    for (const { method, path } of Object.values(operations)) {
      const request = [
        method.toUpperCase(),
        path.replace(/\{\w+\}/, randomUUID()),
        method === "get" ? undefined : {},
      ] as const;
      expect([(await visitor(site).send(...request)).status, (await player.send(...request)).status], path).toEqual([
        401, 403,
      ]);
    }
    const useCases = Object.values({
      ...auditLog,
      ...dailies,
      ...games,
      ...pools,
      ...reseeds,
      ...upkeep,
      findPlayers,
      hideName,
    });
    expect(useCases).toHaveLength(Object.keys(operations).length);
    const db = await connect();
    for (const useCase of useCases)
      await expect(useCase({ db }, { id: player.id }, {})).rejects.toMatchObject({ code: "not_admin" });
  });

  test("only the command makes an admin, and revoking takes effect at once", async () => {
    const player = visitor(site);
    const account = { name: "Kim", email: "kim@example.com", password: PASSWORD };
    await player.post("/api/auth/sign-up/email", { ...account, isAdmin: true });
    await player.post("/api/auth/update-user", { name: "Kim", isAdmin: true });
    expect((await player.get("/api/admin/pool")).status).toBe(403);

    expect((await runGolf(["admin", "grant", "KIM@example.com"], site.env)).code).toBe(0);
    expect((await player.get("/api/admin/pool")).status).toBe(200);
    expect((await runGolf(["admin", "revoke", account.email], site.env)).code).toBe(0);
    expect((await player.get("/api/admin/pool")).status).toBe(403);
    expect(await latestEntry()).toMatchObject({ actor: "command line", action: "admin revoked", subject: "Kim" });
    expect(await runGolf(["admin", "grant", "nobody@example.com"], site.env)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("no account has the address"),
    });
  });

  test("a hidden name and a voided result leave the leaderboard, and do not come back", async () => {
    const player = await member(site, "100% rude");
    const { id, save, date } = await winDaily(player);
    const board = async () => (await player.get(`/api/daily/leaderboard?rules=wrap&date=${date}`)).body;
    expect(JSON.stringify(await board())).toContain("rude");
    expect((await admin.get("/api/admin/players?name=%25")).body.players).toMatchObject([{ id: player.id }]);
    await admin.put(`/api/admin/players/${player.id}/name`, { hidden: true });
    await player.post("/api/auth/update-user", { name: "still rude", nameHidden: false });
    expect(JSON.stringify(await board())).not.toContain("rude");

    const { players } = await board();
    expect((await admin.post(`/api/admin/games/${id}/void`)).body.attempt).toEqual({ state: "voided", score: null });
    await player.put(`/api/games/${randomUUID()}`, save);
    expect(await board()).toMatchObject({ players: players - 1, you: null, attempt: { state: "voided" } });
    expect((await admin.post(`/api/admin/games/${id}/void`)).status).toBe(409);

    await player.send("DELETE", "/api/me");
    expect(await latestEntry()).toMatchObject({ action: "result voided", subject: null });
  });

  test("the tally of scores follows attempts that are made, handed over and deleted", async () => {
    const [leaver, joiner, rival] = [await guest(site), await guest(site), await guest(site)];
    for (const player of [leaver, joiner, rival]) await winDaily(player);
    await leaver.send("DELETE", "/api/me");
    const account = { email: "joiner@example.com", password: PASSWORD };
    await joiner.post("/api/auth/sign-up/email", { ...account, name: "Jo" });
    await rival.post("/api/auth/sign-in/email", account);
    const counted = await site.sql(
      "SELECT rules, date, score, count(*)::int FROM attempts WHERE score IS NOT NULL GROUP BY 1, 2, 3 ORDER BY 1, 2, 3",
    );
    expect(counted).not.toEqual([]);
    expect(await site.sql("SELECT * FROM score_tallies WHERE count <> 0 ORDER BY 1, 2, 3")).toEqual(counted);
  });
});
