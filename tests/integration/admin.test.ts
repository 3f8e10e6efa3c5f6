import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { admin as operations } from "@/lib/api/admin";
import * as auditLog from "@/lib/server/features/admin/audit-log";
import * as dailies from "@/lib/server/features/admin/dailies";
import * as games from "@/lib/server/features/admin/games";
import { findPlayers, hideName, readPlayer } from "@/lib/server/features/admin/players";
import * as pools from "@/lib/server/features/admin/pools";
import * as reports from "@/lib/server/features/admin/reports";
import * as reseeds from "@/lib/server/features/admin/reseeds";
import * as upkeep from "@/lib/server/features/admin/upkeep";
import { readUsage } from "@/lib/server/features/admin/usage";
import { readWinRates } from "@/lib/server/features/admin/win-rates";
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
      readPlayer,
      ...reports,
      readUsage,
      readWinRates,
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

  test("a search counts its matches, puts the exact one first, and reaches them all", async () => {
    await site.sql(`
      INSERT INTO users (id, name, email, "createdAt", "updatedAt")
      SELECT 'quill' || n, 'Quill' || repeat('s', n), n || '@quill.example', now() + n * interval '1 second', now()
      FROM generate_series(0, 21) n`);
    const first = (await admin.get("/api/admin/players?name=quill")).body;
    expect(first.total).toBe(22);
    expect(first.players[0]).toMatchObject({ name: "Quill", email: "0@quill.example" });
    const second = (await admin.get(`/api/admin/players?name=quill&cursor=${first.next}`)).body;
    expect(second.next).toBeNull();
    expect(new Set([...first.players, ...second.players].map(({ id }) => id)).size).toBe(22);
  });

  test("an obscene account name is refused, but one that is already stored locks nobody out", async () => {
    const refused = await visitor(site).post("/api/auth/sign-up/email", {
      name: "sh1t",
      email: "new@example.com",
      password: PASSWORD,
    });
    expect([refused.status, refused.body.code]).toEqual([400, "OBSCENE_NAME"]);
    const old = await member(site);
    await site.sql("UPDATE users SET name = 'sh1t' WHERE id = $1", [old.id]);
    expect((await old.post("/api/auth/sign-in/email", { email: old.email, password: PASSWORD })).status).toBe(200);
    const renamed = [];
    for (const name of ["sh1t", "more sh1t", "Yamashita", "sh1t"])
      renamed.push((await old.post("/api/auth/update-user", { name })).status);
    expect(renamed).toEqual([200, 400, 200, 400]);
  });

  test("a reported name waits in the queue, once for each reporter, and the log keeps the name that was hidden", async () => {
    const [rude, reporter] = [await member(site, "Nasty"), await guest(site)];
    await member(site, "Nasty");
    const place = { rules: "wrap", date: (await winDaily(rude)).date };
    const report = async (by, name: string) => (await by.post("/api/name-reports", { name, place })).status;
    const queue = async () => (await admin.get("/api/admin/reports")).body.reported;
    expect([await report(reporter, "Nasty"), await report(reporter, "Nasty"), await report(admin, "Nasty")]).toEqual([
      200, 200, 200,
    ]);
    expect([await report(reporter, "Admin"), await report(rude, "Nasty")]).toEqual([404, 404]);
    expect(await queue()).toMatchObject([{ player: { id: rude.id }, names: ["Nasty"], reports: 2 }]);
    expect((await rude.get("/api/me/export")).body.nameReports[0]).toEqual({
      name: "Nasty",
      at: expect.any(String),
      isAboutYou: true,
    });
    expect((await admin.send("DELETE", `/api/admin/players/${rude.id}/reports`)).body).toEqual({ dismissed: 2 });

    await report(reporter, "Nasty");
    await reporter.send("DELETE", "/api/me");
    expect(await queue()).toMatchObject([{ reports: 1 }]);
    await admin.put(`/api/admin/players/${rude.id}/name`, { hidden: true });
    await rude.post("/api/auth/update-user", { name: "Nice" });
    expect(await queue()).toEqual([]);
    expect(await latestEntry()).toMatchObject({ action: "name hidden", subject: "Nasty", presentName: "Nice" });
    await rude.send("DELETE", "/api/me");
    expect(await site.sql("SELECT * FROM audit_entries entry WHERE entry::text LIKE '%Nasty%'")).toEqual([]);
  });

  test("a report of a guest's nickname on a round's card follows the guest into an account", async () => {
    const rude = await guest(site);
    await rude.put("/api/me/nickname", { nickname: "Sly" });
    const round = { id: `${randomUUID().slice(0, -1)}0`, hole: 1, course: "1-1-1-1-1-1-1-1-1" };
    const { layout } = (await rude.get("/api/deals/1")).body;
    await rude.put(`/api/games/${round.id.slice(0, -1)}1`, {
      rules: "wrap",
      layout,
      lines: ["d"],
      conceded: "d",
      round,
    });
    await admin.post("/api/name-reports", { name: "Sly", place: { rules: "wrap", course: round.course } });
    await rude.post("/api/auth/sign-up/email", { name: "Sylvia", email: "sly@example.com", password: PASSWORD });
    expect((await admin.get("/api/admin/reports")).body.reported).toMatchObject([
      { player: { name: "Sylvia" }, names: ["Sly"] },
    ]);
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
