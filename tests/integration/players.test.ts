import { randomUUID } from "node:crypto";
import { afterAll, describe, expect, test } from "vitest";
import { member, PASSWORD, winDaily } from "../support/admin";
import { DATABASES, suiteSite } from "../support/databases";
import { referenceDeals } from "../support/fixtures";
import { startMailbox } from "../support/mailbox";
import { runGolf } from "../support/site";
import { guest, type Visitor, visitor } from "../support/visitor";

const mailbox = await startMailbox();
afterAll(mailbox.close);

const deal = { rules: "wrap", layout: referenceDeals[0].layout };
const newEmail = () => `${randomUUID().slice(0, 8)}@example.com`;
const gameIds = async (player: Visitor) => (await player.get("/api/games")).body.games?.map(({ id }) => id).sort();
const newCode = async (player: Visitor) => (await player.post("/api/device-links")).body.code as string;
const redeem = (player: Visitor, code: string) => player.post("/api/device-links/redeem", { code });

async function playSomething(player: Visitor) {
  const id = randomUUID();
  expect((await player.put(`/api/games/${id}`, { ...deal, lines: ["d"] })).status).toBe(200);
  return id;
}

describe.each(DATABASES)("players on the %s database", (database) => {
  const site = suiteSite(database, { ...mailbox.settings, GOLF_RATE_LIMIT: "on" });
  const signIn = (player: Visitor, email: string, password = PASSWORD) =>
    player.post("/api/auth/sign-in/email", { email, password });

  async function linkedTo(player: Visitor) {
    const device = visitor(site);
    expect((await redeem(device, await newCode(player))).status).toBe(200);
    return device;
  }

  test("signing up carries a guest's games, result and linked devices over", async () => {
    const phone = await guest(site);
    const laptop = await linkedTo(phone);
    const { id, score } = await winDaily(phone);
    await phone.post("/api/auth/sign-up/email", { name: "Ann", email: newEmail(), password: PASSWORD });

    const later = await playSomething(laptop);
    expect(await gameIds(phone)).toEqual([id, later].sort());
    const { body } = await laptop.get("/api/daily/leaderboard?rules=wrap");
    expect([body.you.score, body.top[0].name]).toEqual([score, "Ann"]);
    expect(await site.sql("SELECT 1 FROM users WHERE id = $1", [phone.id])).toEqual([]);
  });

  test("signing in merges once however often it is repeated, and linked devices must sign in to send what they hold", async () => {
    const account = await member(site);
    const phone = await guest(site);
    const laptop = await linkedTo(phone);
    const ids = [await playSomething(account), await playSomething(phone)];

    expect((await signIn(phone, account.email, "the wrong password")).status).toBe(401);
    expect(await gameIds(phone)).toEqual([ids[1]]);
    const answers = await Promise.all([1, 2, 3].map(() => signIn(phone, account.email)));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(await gameIds(account)).toEqual(ids.toSorted());

    const sendUnsent = () => laptop.put(`/api/games/${ids[1]}`, { ...deal, lines: ["dd"] });
    expect((await sendUnsent()).status).toBe(401);
    await signIn(laptop, account.email);
    expect((await sendUnsent()).body.lines).toEqual(["dd"]);
  });

  test("a dead cookie never undoes a new sign-in", async () => {
    const device = await guest(site);
    await site.sql(`DELETE FROM sessions WHERE "userId" = $1`, [device.id]);
    const { body, headers } = await device.get("/api/auth/get-session");
    expect([body, headers.getSetCookie()]).toEqual([null, []]);
    await device.post("/api/auth/sign-in/anonymous");
    expect(await gameIds(device)).toEqual([]);
  });

  test("a hand-over that fails part-way changes nothing, and signing in finishes it", async () => {
    const phone = await guest(site);
    const id = await playSomething(phone);
    const email = newEmail();
    await site.sql(`CREATE TABLE snag ("userId" text REFERENCES users); INSERT INTO snag VALUES ('${phone.id}')`);
    expect((await phone.post("/api/auth/sign-up/email", { name: "Ann", email, password: PASSWORD })).status).not.toBe(
      200,
    );
    await site.sql("DROP TABLE snag");
    expect(await site.sql(`SELECT "userId" FROM games WHERE id = $1`, [id])).toEqual([{ userId: phone.id }]);

    await signIn(phone, email);
    const elsewhere = visitor(site);
    await signIn(elsewhere, email);
    expect(await gameIds(elsewhere)).toEqual([id]);
  });

  test("a link code works once, however it is typed, and brings the second device's games", async () => {
    const [phone, laptop] = [await guest(site), await guest(site)];
    const ids = [await playSomething(phone), await playSomething(laptop)].sort();
    const { code, expiresAt } = (await phone.post("/api/device-links")).body;
    expect(Date.parse(expiresAt) - Date.now()).toBeLessThanOrEqual(600_000);
    expect(JSON.stringify(await site.sql("SELECT * FROM device_links"))).not.toMatch(
      new RegExp(code.replace("-", "-?"), "i"),
    );

    expect((await redeem(laptop, ` ${[...code.toLowerCase().replace("-", "–")].join(" ")} `)).status).toBe(200);
    expect([await gameIds(phone), await gameIds(laptop)]).toEqual([ids, ids]);
    expect(await redeem(visitor(site), code)).toMatchObject({ status: 400, body: { error: { code: "bad_code" } } });

    const raced = await newCode(phone);
    const answers = await Promise.all([1, 2, 3, 4].map(() => redeem(visitor(site), raced)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400, 400]);
  });

  test("a code expires, and never replaces another account's cookie", async () => {
    const code = await newCode(await guest(site));
    expect((await redeem(await member(site), code)).status).toBe(409);
    await site.sql(`UPDATE device_links SET "expiresAt" = now()`);
    expect((await redeem(visitor(site), code)).status).toBe(400);
  });

  test("a revoked device's code dies with it", async () => {
    const account = await member(site);
    const stolen = await linkedTo(account);
    const code = await newCode(stolen);
    await account.post("/api/auth/revoke-other-sessions");
    expect((await redeem(stolen, code)).status).toBe(400);
  });

  test("a program that sends no Origin can sign up and out", async () => {
    const player = await guest(site);
    const post = (path: string, body: object) =>
      fetch(`${site.url}/api/auth/${path}`, {
        method: "POST",
        headers: { cookie: player.cookie(), "content-type": "application/json" },
        body: JSON.stringify(body),
      });
    expect((await post("sign-up/email", { name: "Ann", email: newEmail(), password: PASSWORD })).status).toBe(200);
    expect((await post("sign-out", {})).status).toBe(200);
  });

  test("guessing codes is rate-limited", async () => {
    const code = await newCode(await guest(site));
    const statuses = [];
    for (let guess = 0; guess < 31; guess++) statuses.push((await redeem(visitor(site), "AAAA-AAAA")).status);
    expect([statuses[0], statuses.at(-1)]).toEqual([400, 429]);
    const refused = await redeem(visitor(site), code);
    expect([refused.status, Number(refused.headers.get("retry-after")) > 0]).toEqual([429, true]);
    await site.sql(`UPDATE rate_limits SET "resetAt" = now()`);
    expect((await redeem(visitor(site), code)).status).toBe(200);
  });

  test("a visit renews the cookie for a year", async () => {
    const player = await guest(site);
    await site.sql(`UPDATE sessions SET "expiresAt" = now() + interval '3 days' WHERE "userId" = $1`, [player.id]);
    expect((await player.get("/api/games")).headers.get("set-cookie")).toContain("Max-Age=31536000");
    expect(
      await site.sql(`SELECT "expiresAt" > now() + interval '364 days' AS renewed FROM sessions WHERE "userId" = $1`, [
        player.id,
      ]),
    ).toEqual([{ renewed: true }]);
  });

  test("an address is confirmed, and a password reset, by real mail", async () => {
    const account = await member(site);
    await expect.poll(() => mailbox.link(account.email, "Confirm")).toBeDefined();
    await visitor(site).get(mailbox.link(account.email, "Confirm").replace(site.url, ""));
    expect((await account.get("/api/auth/get-session")).body.user.emailVerified).toBe(true);

    await visitor(site).post("/api/auth/request-password-reset", { email: account.email });
    await expect.poll(() => mailbox.link(account.email, "Reset")).toBeDefined();
    const [page, token] = mailbox.link(account.email, "Reset").split("#");
    expect(page).toBe(`${site.url}/account/reset`);
    const reset = () => visitor(site).post("/api/auth/reset-password", { token, newPassword: "a brand new one" });
    expect([(await reset()).status, (await reset()).status]).toEqual([200, 400]);
    expect((await account.get("/api/games")).status).toBe(401);
    expect((await signIn(visitor(site), account.email, "a brand new one")).status).toBe(200);
  });

  test("the operator can issue a reset link, and rebuild statistics", async () => {
    const account = await member(site);
    const { stdout } = await runGolf(["reset-link", account.email.toUpperCase()], site.env);
    await visitor(site).post("/api/auth/reset-password", {
      token: stdout.trim().split("#")[1],
      newPassword: "from the operator",
    });
    expect((await signIn(visitor(site), account.email, "from the operator")).status).toBe(200);
    expect(await runGolf(["reset-link", "nobody@example.com"], site.env)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("no account"),
    });

    const [{ games }] = await site.sql("SELECT count(*)::int AS games FROM games");
    expect(await runGolf(["rebuild-stats", "--json"], site.env)).toMatchObject({
      code: 0,
      stdout: `{"games":${games}}\n`,
    });
  });

  test("a name is bounded, and holds no control characters", async () => {
    const account = await member(site);
    const rename = async (name: unknown) => (await account.post("/api/auth/update-user", { name })).status;
    expect([
      await rename("x".repeat(61)),
      await rename("a\nb"),
      await rename(7),
      await rename("Zoë O’Neil; --"),
    ]).toEqual([400, 400, 400, 200]);
  });

  test("the export holds everything but secrets, and deletion leaves nothing", async () => {
    const account = await member(site, "Ann");
    const { id } = await winDaily(account);
    await newCode(account);
    await visitor(site).post("/api/auth/request-password-reset", { email: account.email });
    const { body } = await account.get("/api/me/export");
    expect(body).toMatchObject({
      player: { name: "Ann", email: account.email },
      games: [{ id }],
      dailyAttempts: [{ gameId: id }],
      devices: [{}],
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
});
