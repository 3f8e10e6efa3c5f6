import { beforeEach, expect, test } from "vitest";
import { member, PASSWORD } from "../support/admin";
import { DATABASES, suiteSite } from "../support/databases";
import { newEmail } from "../support/devices";
import { visitor } from "../support/visitor";

// Addresses are given as a proxy would give them. Every connection is on loopback.
const site = suiteSite(DATABASES.at(-1)!, { GOLF_RATE_LIMIT: "on", GOLF_TRUSTED_PROXIES: "127.0.0.1" });
beforeEach(() => site.sql("DELETE FROM rate_limits").then(() => {}));

const SCHOOL = "192.0.2.1";
const signIn = (address: string, email: string, password = "not the password") =>
  visitor(site).send("POST", "/api/auth/sign-in/email", { email, password }, { "x-forwarded-for": address });
const race = async (count: number, send: (index: number) => Promise<{ status: number }>) =>
  (await Promise.all(Array.from({ length: count }, (_, index) => send(index)))).map(({ status }) => status).sort();

test("one pupil's wrong passwords keep no classmate out, nor the account's owner elsewhere", async () => {
  const [pupil, classmate] = [await member(site), await member(site)];
  expect(await race(100, () => signIn(SCHOOL, pupil.email))).not.toContain(200);
  expect((await signIn(SCHOOL, pupil.email)).status).toBe(429);
  expect((await signIn(SCHOOL, classmate.email, PASSWORD)).status).toBe(200);
  expect((await signIn("192.0.2.2", pupil.email, PASSWORD)).status).toBe(200);
});

test("guesses at one account from many addresses are stopped, but not its owner at home, nor for long", async () => {
  const { email } = await member(site);
  await signIn("192.0.2.9", email, PASSWORD);
  // However it is written, and whether or not it has an account.
  for (const target of [email, newEmail()]) {
    const statuses = await race(20, (index) =>
      signIn(`198.51.100.${index}`, index % 2 ? target : target.toUpperCase()),
    );
    expect(statuses).toEqual([...Array(15).fill(401), ...Array(5).fill(429)]);
  }
  const refused = await signIn("192.0.2.3", email, PASSWORD);
  expect([refused.status, refused.body.message]).toEqual([429, expect.stringContaining("Too many wrong passwords")]);
  expect(Number(refused.headers.get("retry-after"))).toSatisfy((seconds) => seconds > 0 && seconds <= 300);
  expect(JSON.stringify(await site.sql("SELECT key FROM rate_limits"))).not.toContain(email);

  expect((await signIn("192.0.2.9", email, PASSWORD)).status).toBe(200);
  await site.sql(`UPDATE rate_limits SET "resetAt" = "resetAt" - interval '300 seconds'`);
  expect((await signIn("192.0.2.3", email, PASSWORD)).status).toBe(200);
});

test("no stranger keeps out a browser that has signed in before, and its mark is good for that account alone", async () => {
  const [owner, other] = [await member(site), await member(site)];
  const from = (browser, { email }, password: string) =>
    browser.send("POST", "/api/auth/sign-in/email", { email, password }, { "x-forwarded-for": SCHOOL });
  await owner.post("/api/auth/sign-out");
  for (const { email } of [owner, other]) await race(15, (index) => signIn(index < 10 ? SCHOOL : "192.0.2.2", email));

  expect((await from(visitor(site), owner, PASSWORD)).status).toBe(429);
  expect((await from(owner, other, PASSWORD)).status).toBe(429);
  expect((await from(owner, owner, PASSWORD)).status).toBe(200);
  expect(await race(11, () => from(owner, owner, "not the password"))).toEqual([...Array(10).fill(401), 429]);
  await owner.send("DELETE", "/api/me");
  expect(owner.cookie()).toBe("");
});

test("right passwords are not counted as guesses", async () => {
  const { email } = await member(site);
  for (let round = 0; round < 4; round++)
    expect(await race(5, () => signIn(SCHOOL, email, PASSWORD))).toEqual(Array(5).fill(200));
});

test("one address cannot try every account", async () => {
  await signIn(SCHOOL, newEmail());
  await site.sql("UPDATE rate_limits SET count = 300 WHERE key LIKE 'guesses:%'");
  expect([(await signIn(SCHOOL, newEmail())).status, (await signIn("192.0.2.2", newEmail())).status]).toEqual([
    429, 401,
  ]);
});

test("a borrowed cookie gives no more guesses", async () => {
  const player = await member(site);
  const guess = (index: number) =>
    index % 2
      ? player.post("/api/auth/verify-password", { password: "not the password" })
      : player.post("/api/auth/change-password", { currentPassword: "not the password", newPassword: PASSWORD });
  expect(await race(12, guess)).toEqual([...Array(10).fill(400), 429, 429]);
});

test("an address may add only so many players in a day", async () => {
  const newGuest = async (address: string) =>
    (await visitor(site).send("POST", "/api/auth/sign-in/anonymous", {}, { "x-forwarded-for": address })).status;
  await newGuest(SCHOOL);
  await site.sql("UPDATE rate_limits SET count = 49999 WHERE key LIKE 'accounts:%'");
  expect([await newGuest(SCHOOL), await newGuest(SCHOOL), await newGuest("192.0.2.2")]).toEqual([200, 429, 200]);
});
