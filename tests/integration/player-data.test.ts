import { afterAll, describe, expect, test } from "vitest";
import { PLAYER_TABLES } from "@/lib/server/registry";
import { member, winDaily } from "../support/admin";
import { suiteSite, USUAL_DATABASES } from "../support/databases";
import { gameIds, newCode } from "../support/devices";
import { startMailbox } from "../support/mailbox";
import { visitor } from "../support/visitor";

const mailbox = await startMailbox();
afterAll(mailbox.close);

describe.each(USUAL_DATABASES)("a player's data on the %s database", (database) => {
  const site = suiteSite(database, { ...mailbox.settings, GOLF_RATE_LIMIT: "on" });

  test("the export holds everything but secrets, and deletion leaves nothing", async () => {
    const account = await member(site, "Ann");
    const { id } = await winDaily(account);
    await newCode(account);
    const { body: puzzle } = await account.get("/api/puzzles/next");
    const { body: marking } = await account.post(`/api/puzzles/${puzzle.id}/attempts`, { moves: "" });
    await expect.poll(async () => (await account.get("/api/me/handicap?rules=wrap")).body.games).toBe(1);
    await visitor(site).post("/api/auth/request-password-reset", { email: account.email });
    const { body } = await account.get("/api/me/export");
    expect(body).toMatchObject({
      player: { name: "Ann", email: account.email },
      games: [{ id }],
      dailyAttempts: [{ gameId: id }],
      devices: [{}],
      puzzleAttempts: [{ puzzleId: puzzle.id, solved: marking.solved }],
      puzzleRatings: [{ rating: expect.closeTo(marking.rating, 0) }],
      assessments: [{ gameId: id }],
    });
    expect(JSON.stringify(body)).not.toMatch(/token|password/i);

    const cookie = account.cookie();
    expect((await account.send("DELETE", "/api/me")).status).toBe(200);
    expect(account.cookie()).toBe("");
    expect((await account.send("GET", "/api/games", undefined, { cookie })).status).toBe(401);
    for (const { tablename } of await site.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")) {
      const traces = await site.sql(`SELECT t::text FROM "${tablename}" t WHERE t::text LIKE ANY ($1)`, [
        [account.id, account.email, id].map((text) => `%${text}%`),
      ]);
      expect(traces, tablename).toEqual([]);
    }
  });

  test("every route to a player's data refuses no cookie and another origin, and shows another player nothing", async () => {
    const [owner, other] = [await member(site, "Owner"), await member(site, "Other")];
    const { id, save } = await winDaily(owner);
    const { paths } = (await owner.get("/api/openapi.json")).body;
    const guarded = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).flatMap(([method, { security }]) =>
        security.length === 0
          ? []
          : { method: method.toUpperCase(), path: path.replace(/\{\w+\}/g, id), isOptional: security.length > 1 },
      ),
    );
    expect(guarded.map(({ method, path }) => `${method} ${path}`)).toEqual(
      expect.arrayContaining(["DELETE /api/me", `PUT /api/games/${id}`, "POST /api/device-links"]),
    );

    for (const { method, path, isOptional } of guarded.toSorted(
      (a, b) => Number(a.path === "/api/me") - Number(b.path === "/api/me"),
    )) {
      const body = method === "GET" ? undefined : save;
      if (!isOptional) expect((await visitor(site).send(method, path, body)).status, path).toBe(401);
      expect((await owner.send(method, path, body, { origin: "http://elsewhere.example" })).status, path).toBe(403);
      const answer = JSON.stringify((await other.send(method, path, body)).body);
      for (const secret of [id, owner.id, owner.email]) expect(answer, path).not.toContain(secret);
    }
    for (const path of ["sign-out", "update-user", "revoke-sessions"]) {
      expect(
        (await owner.send("POST", `/api/auth/${path}`, { name: "x" }, { origin: "http://elsewhere.example" })).status,
      ).toBe(403);
    }
    expect(await gameIds(owner)).toEqual([id]);
  });

  test("every table is listed as holding a player's data, or is known to hold none", async () => {
    const impersonal = [
      "secret_checks",
      "_prisma_migrations",
      "built_deals",
      "clubs",
      "dailies",
      "matches",
      "pool_deals",
      "pools",
      "reseed_deals",
      "reseeds",
      "score_tallies",
    ];
    const listed = ["users", ...Object.keys(PLAYER_TABLES)];
    const tables = await site.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
    expect(tables.map(({ tablename }) => tablename).sort(), "add it to PLAYER_TABLES").toEqual(
      [...listed, ...impersonal].sort(),
    );

    const keys = await site.sql(`
      SELECT conrelid::regclass::text AS child, confrelid::regclass::text AS parent, confdeltype IN ('c', 'n') AS follows
      FROM pg_constraint WHERE contype = 'f' AND connamespace = 'public'::regnamespace`);
    const toPlayers = keys.filter(({ parent }) => listed.includes(parent));
    expect(toPlayers.filter(({ child, follows }) => !listed.includes(child) || !follows)).toEqual([]);
    for (const [table, { erase }] of Object.entries(PLAYER_TABLES)) {
      if (erase === "by foreign key") expect(toPlayers.map(({ child }) => child)).toContain(table);
    }
  });
});
