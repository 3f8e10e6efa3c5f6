import { afterAll, describe, expect, test } from "vitest";
import { member, PASSWORD, winDaily } from "../support/admin";
import { suiteSite, USUAL_DATABASES } from "../support/databases";
import { deal, gameIds, linkedTo, newEmail, playSomething, signIn } from "../support/devices";
import { startMailbox } from "../support/mailbox";
import { runGolf } from "../support/site";
import { guest, visitor } from "../support/visitor";

const mailbox = await startMailbox();
afterAll(mailbox.close);

describe.each(USUAL_DATABASES)("accounts on the %s database", (database) => {
  const site = suiteSite(database, { ...mailbox.settings, GOLF_RATE_LIMIT: "on" });

  test("signing up carries a guest's games, result and linked devices over", async () => {
    const phone = await guest(site);
    const laptop = await linkedTo(site, phone);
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
    const laptop = await linkedTo(site, phone);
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
    expect(page).toBe(`${site.url}/account/reset?lang=en`);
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

  test("a dead cookie never undoes a new sign-in", async () => {
    const device = await guest(site);
    await site.sql(`DELETE FROM sessions WHERE "userId" = $1`, [device.id]);
    const { body, headers } = await device.get("/api/auth/get-session");
    expect([body, headers.getSetCookie()]).toEqual([null, []]);
    await device.post("/api/auth/sign-in/anonymous");
    expect(await gameIds(device)).toEqual([]);
  });

  test("a session due for renewal is renewed, and an expired or forged one is refused", async () => {
    const player = await guest(site);
    const expire = (after: string) =>
      site.sql(`UPDATE sessions SET "expiresAt" = now() + $1::interval WHERE "userId" = $2`, [after, player.id]);
    expect((await player.get("/api/games")).headers.getSetCookie()).toEqual([]);
    const forged = player.cookie().replace(/\.[^.]+$/, `.${"A".repeat(43)}%3D`);
    expect((await player.send("GET", "/api/games", undefined, { cookie: forged })).status).toBe(401);
    await expire("300 days");
    expect((await player.get("/api/games")).headers.getSetCookie()).toEqual(
      Array(2).fill(expect.stringContaining("Max-Age=31536000")),
    );
    await expire("-1 second");
    expect((await player.get("/api/games")).status).toBe(401);
  });
});
