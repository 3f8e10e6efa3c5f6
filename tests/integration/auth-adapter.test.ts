// What the adapter assumes of better-auth's internals. If one of these fails after an upgrade, mend the adapter.
import pino from "pino";
import { afterAll, inject, beforeAll, expect, test } from "vitest";
import { createAuth } from "@/lib/server/features/players/auth";
import { addressOf, type Auth, createLinkToken, eraseLinkTokens } from "@/lib/server/features/players/auth-adapter";
import { createOrigins } from "@/lib/server/plumbing/http/origins";
import { createRateLimiter } from "@/lib/server/plumbing/rate-limiter";
import { PLAYER_TABLES } from "@/lib/server/registry";
import { PASSWORD } from "../support/admin";
import { newEmail } from "../support/devices";
import { Device } from "../support/sync/browser";
import { openTestDatabase } from "../support/use-cases";

const { db, pool, close } = await openTestDatabase(inject("postgresUrl"));
afterAll(close);

const authAt = (site: string, secret = "a-secret-for-tests-7Qm2xV9kLp4Zr8Tn1Bw6") =>
  createAuth({
    db,
    playerTables: PLAYER_TABLES,
    origins: createOrigins(site, site),
    log: pino({ level: "silent" }),
    limiter: createRateLimiter(pool),
    mailer: async () => {},
    secret,
  });

const SITE = "http://127.0.0.1:3000";
let auth: Auth;
beforeAll(async () => void (auth = await authAt(SITE)));

function call(path: string, body?: object, cookie = "", site = SITE, to = auth) {
  const headers = { origin: site, cookie, "content-type": "application/json", "x-forwarded-for": "127.0.0.1" };
  const method = body ? "POST" : "GET";
  return to.handle(new Request(`${site}/api/auth/${path}`, { method, headers, body: JSON.stringify(body) }));
}

const sentBack = (setCookie: string) => setCookie.split(";")[0];

/** The Set-Cookie values that the adapter writes for a token. */
function cookiesFor(token: string | null, from = auth) {
  const answer = new Headers();
  from.setSession(new Headers(), answer, token);
  return answer.getSetCookie();
}

async function signUp(site = SITE, to = auth) {
  const response = await call("sign-up/email", { name: "Ann", email: newEmail(), password: PASSWORD }, "", site, to);
  const [setCookie] = response.headers.getSetCookie();
  return { ...(await response.json()), setCookie, cookie: sentBack(setCookie) };
}

test.each([SITE, "https://golf.example"])("at %s its cookie is the one that we read and write", async (site) => {
  const auth = await authAt(site);
  const { token, setCookie, cookie } = await signUp(site, auth);
  expect(auth.sessionToken(new Headers({ cookie }))).toBe(token);
  expect(auth.sessionToken(new Headers({ cookie: cookie.replace(token, `${token}x`) }))).toBeNull();
  expect(cookiesFor(token, auth)[0].split("; ").sort()).toEqual(setCookie.split("; ").sort());
  const [cleared] = (await call("sign-out", {}, cookie, site, auth)).headers.getSetCookie();
  expect(cookiesFor(null, auth)[0].split("; ").sort()).toEqual(cleared.split("; ").sort());
});

test.each([
  ["another secret", "another-secret-for-tests-Zr8Tn1Bw67Qm2xV9"],
  ["the same secret", undefined],
])("a site on another port, with %s, signs in and out without touching our player", async (_, secret) => {
  const otherSite = "http://127.0.0.1:3001";
  const sites = { [SITE]: auth, [otherSite]: await authAt(otherSite, secret) };
  // Cookies ignore ports, so one jar goes to both.
  const jar = new Device();
  async function visit(site: string, path: string, body?: object) {
    const response = await call(path, body, jar.cookie(), site, sites[site]);
    jar.takeCookies(response.headers.getSetCookie());
    return (await response.json())?.user?.id;
  }
  const join = (site: string) => visit(site, "sign-up/email", { name: "Ann", email: newEmail(), password: PASSWORD });
  const [ours, theirs] = [await join(SITE), await join(otherSite)];
  expect(await visit(otherSite, "get-session")).toBe(theirs);
  await visit(otherSite, "sign-out", {});
  expect([await visit(SITE, "get-session"), await visit(otherSite, "get-session")]).toEqual([ours, undefined]);
});

test("the released cookie signs in alone, and another site does not overwrite it", async () => {
  const { cookie, user } = await signUp();
  expect(cookie).toMatch(/^better-auth\.session_token=/);
  expect((await (await call("get-session", undefined, cookie)).json()).user.id).toBe(user.id);
  const other = await authAt(SITE, "another-secret-for-tests-Zr8Tn1Bw67Qm2xV9");
  const { headers } = await call("sign-in/anonymous", {}, cookie, SITE, other);
  expect(headers.getSetCookie()).toEqual([expect.stringMatching(/^better-auth\.session_token\.\w+=/)]);
});

test("it takes a session that we made, which lasts as long as its own", async () => {
  const { user, token } = await signUp();
  const ours = await auth.createSession(db, { userId: user.id, ipAddress: "127.0.0.1", userAgent: null });
  const answer = await call("get-session", undefined, sentBack(cookiesFor(ours)[0]));
  const { session } = await answer.json();
  expect(session).toMatchObject({ userId: user.id, token: ours });
  const theirs = await db.session.findUniqueOrThrow({ where: { token } });
  const days = ({ createdAt, expiresAt }) => Math.round((+new Date(expiresAt) - +new Date(createdAt)) / 864e5);
  expect([days(session), days(theirs)]).toEqual([365, 365]);
});

test("it renews a session just when we think that due", async () => {
  const { token, cookie } = await signUp();
  async function cookiesWith(secondsLeft: number) {
    await db.session.update({ where: { token }, data: { expiresAt: new Date(Date.now() + secondsLeft * 1000) } });
    return (await auth.renewSession(new Headers({ cookie })))?.cookies;
  }
  expect(await cookiesWith(auth.renewalSeconds + 600)).toEqual([]);
  expect(await cookiesWith(auth.renewalSeconds - 600)).toEqual(
    Array(2).fill(expect.stringContaining(cookie.split("=")[1])),
  );
  expect(await cookiesWith(-1)).toBeUndefined();
});

test("it takes a reset token that we made, and we find those that it made", async () => {
  const { user } = await signUp();
  const token = await createLinkToken(db, "reset-password", user.id, 600);
  expect((await call("reset-password", { token, newPassword: "a brand new one" })).status).toBe(200);

  await call("request-password-reset", { email: user.email });
  expect(await db.verification.count()).toBe(1);
  await eraseLinkTokens(db, user.id);
  expect(await db.verification.count()).toBe(0);
});

test("it checks a password as we do", async () => {
  const { user } = await signUp();
  expect([await auth.isPasswordOf(db, user.id, PASSWORD), await auth.isPasswordOf(db, user.id, "x")]).toEqual([
    true,
    false,
  ]);
});

test("a dead cookie never undoes a new sign-in", async () => {
  const { token, cookie } = await signUp();
  await db.session.delete({ where: { token } });
  const answer = await call("get-session", undefined, cookie);
  expect([await answer.json(), answer.headers.getSetCookie()]).toEqual([null, []]);
  const guest = await call("sign-in/anonymous", {}, cookie);
  expect(guest.headers.getSetCookie().map(sentBack)).toEqual(cookiesFor((await guest.json()).token).map(sentBack));
});

test("its rate limits say when to try again", async () => {
  await call("sign-in/anonymous", {});
  await db.rateLimit.updateMany({ data: { count: 1_000_000, resetAt: new Date(Date.now() + 3_600_000) } });
  const { status, headers } = await call("sign-in/anonymous", {});
  await db.rateLimit.deleteMany();
  expect([status, Number(headers.get("retry-after")) > 0]).toEqual([429, true]);
});

test("an address is the forwarded one, or its /64", () => {
  const from = (address: string) => addressOf(new Request(SITE, { headers: { "x-forwarded-for": address } }));
  expect([from("203.0.113.9"), from("::ffff:203.0.113.9")]).toEqual(["203.0.113.9", "203.0.113.9"]);
  expect(from("2001:db8:0:1::1")).toBe(from("2001:db8:0:1:ffff::2"));
  expect(from("2001:db8:0:1::1")).not.toBe(from("2001:db8:0:2::1"));
});
