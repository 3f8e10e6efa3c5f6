import { expect, test } from "vitest";
import { member, PASSWORD } from "../support/admin";
import { sharedSite } from "../support/databases";
import { newCode, newEmail } from "../support/devices";
import { visitor } from "../support/visitor";

const site = sharedSite();
const signedUp = await member(site);
const account = () => ({ name: "Ann", email: newEmail(), password: PASSWORD });

test("routes that the manual does not offer are closed", async () => {
  const player = signedUp;
  const posts =
    "sign-in/social link-social unlink-account refresh-token get-access-token delete-user delete-anonymous-user update-session";
  for (const path of posts.split(" ")) expect((await player.post(`/api/auth/${path}`)).status, path).toBe(404);
  for (const path of [
    "list-accounts",
    "account-info",
    "callback/any",
    "delete-user/callback",
    "ok",
    "error",
    "constructor",
  ])
    expect((await player.get(`/api/auth/${path}`)).status, path).toBe(404);
});

test("a picture is passed over, and never stored", async () => {
  const player = visitor(site);
  const image = "https://example.com/ann.png";
  expect((await player.post("/api/auth/sign-up/email", { ...account(), image })).status).toBe(200);
  expect((await player.post("/api/auth/update-user", { name: "Anne", image })).status).toBe(200);
  expect((await player.get("/api/auth/get-session")).body.user).toMatchObject({ name: "Anne", image: null });
});

const credential = { id: "id", response: { clientDataJSON: "e30" } };

test.each([
  ["update-user", { image: "x".repeat(500_000) }, "image"],
  ["update-user", { image: 7 }, "image"],
  ["update-user", [], "object"],
  ["update-user", "null", "object"],
  ["update-user", "{", "JSON"],
  ["sign-up/email", { ...account(), email: `${"x".repeat(250)}@example.com` }, "email"],
  ["sign-up/email", { ...account(), callbackURL: 7 }, "callbackURL"],
  ["sign-in/email", { email: { contains: "" }, password: PASSWORD }, "email"],
  ["sign-in/email", { email: "a\0@example.com", password: PASSWORD }, "NUL"],
  ["reset-password?token=a&token=b", { newPassword: PASSWORD }, "repeats"],
  ["passkey/update-passkey", { id: "id", name: "x".repeat(61) }, "name"],
  ["passkey/verify-authentication", { response: { ...credential, id: {} } }, "response.id"],
  [
    "passkey/verify-registration",
    { response: { ...credential, response: { clientDataJSON: "e30", transports: "usb" } } },
    "transports",
  ],
])("%s answers case %# with 400, naming the cause", async (path, body, cause) => {
  const { status, body: failure } = await signedUp.post(`/api/auth/${path}`, body);
  expect([status, failure.message]).toEqual([400, expect.stringContaining(cause)]);
});

test("a form still signs up and in", async () => {
  const form = new URLSearchParams({ ...account(), name: "Zoë & Co" }).toString();
  for (const path of ["sign-up", "sign-in"]) {
    const { body } = await visitor(site).send("POST", `/api/auth/${path}/email`, form, {
      "content-type": "application/x-www-form-urlencoded",
    });
    expect(body.user.name).toBe("Zoë & Co");
  }
});

test("a long User-Agent is cut, however the device signs in", async () => {
  const player = await member(site);
  const headers = { "user-agent": "x".repeat(8000) };
  await visitor(site).send("POST", "/api/auth/sign-in/email", { email: player.email, password: PASSWORD }, headers);
  await visitor(site).send("POST", "/api/device-links/redeem", { code: await newCode(player) }, headers);
  expect(await site.sql(`SELECT length("userAgent") FROM sessions WHERE "userAgent" LIKE 'x%'`)).toEqual([
    { length: 500 },
    { length: 500 },
  ]);
});

test("a body of null is taken as an empty one", async () => {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: "null" };
  expect((await fetch(`${site.url}/api/auth/sign-in/anonymous`, request)).status).toBe(200);
});
