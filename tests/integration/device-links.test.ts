import { describe, expect, test } from "vitest";
import { member } from "../support/admin";
import { suiteSite, USUAL_DATABASES } from "../support/databases";
import { gameIds, linkedTo, newCode, playSomething, redeem, signIn } from "../support/devices";
import { guest, visitor } from "../support/visitor";

describe.each(USUAL_DATABASES)("link codes on the %s database", (database) => {
  const site = suiteSite(database, { GOLF_RATE_LIMIT: "on" });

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

  test("making another code cancels the last, even by a double tap", async () => {
    const phone = await guest(site);
    const codes = [await newCode(phone), ...(await Promise.all([newCode(phone), newCode(phone)]))];
    const statuses = [];
    for (const code of codes) statuses.push((await redeem(visitor(site), code)).status);
    expect([statuses[0], statuses.toSorted()]).toEqual([400, [200, 400, 400]]);
  });

  test("a code is said to be used only by the device that used it, and only to its own player", async () => {
    const account = await member(site);
    const make = async () => (await account.post("/api/device-links")).body;
    const fateOf = async ({ id }, asker = account) => (await asker.get(`/api/device-links/${id}`)).body;
    const [replaced, link] = [await make(), await make()];
    await signIn(visitor(site), account.email);
    expect([await fateOf(replaced), await fateOf(link)]).toMatchObject([
      { status: "cancelled" },
      { status: "waiting" },
    ]);

    const userAgent = "Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0";
    await visitor(site).send("POST", "/api/device-links/redeem", { code: link.code }, { "user-agent": userAgent });
    expect(await fateOf(link)).toEqual({ status: "used", userAgent });
    expect(await fateOf(link, await guest(site))).toEqual({ status: "cancelled", userAgent: null });

    const unused = await make();
    await site.sql(`UPDATE device_links SET "expiresAt" = now() - interval '1 second'`);
    expect((await fateOf(unused)).status).toBe("expired");
  });

  test("a revoked device's code dies with it", async () => {
    const account = await member(site);
    const stolen = await linkedTo(site, account);
    const code = await newCode(stolen);
    await account.post("/api/auth/revoke-other-sessions");
    expect((await redeem(stolen, code)).status).toBe(400);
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
});
