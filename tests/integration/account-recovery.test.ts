import { afterAll, describe, expect, test } from "vitest";
import { describeFailure } from "@/components/ui/describe-failure";
import { requester } from "@/lib/client/api/request";
import { member, PASSWORD } from "../support/admin";
import { DATABASES, suiteSite } from "../support/databases";
import { newEmail, signIn } from "../support/devices";
import { tIn } from "../support/languages";
import { startMailbox } from "../support/mailbox";
import { guest, type Visitor, visitor } from "../support/visitor";

const mailbox = await startMailbox();
afterAll(mailbox.close);

const changeEmail = (player: Visitor, email: string, password = PASSWORD) =>
  player.put("/api/me/email", { email, password });
const emailOf = async (player: Visitor) => (await player.get("/api/auth/get-session")).body.user.email;

/** The token of the link that this mails. */
async function mailedBy(ask: () => Promise<unknown>, to: string, word: string) {
  const before = mailbox.link(to, word);
  await ask();
  await expect.poll(() => mailbox.link(to, word)).not.toBe(before);
  return mailbox.link(to, word).split("#")[1];
}

describe("accounts, with mail", () => {
  const site = suiteSite(DATABASES.at(-1)!, { ...mailbox.settings, GOLF_RATE_LIMIT: "on" });
  const askForReset = (email: string) =>
    mailedBy(() => visitor(site).post("/api/auth/request-password-reset", { email }), email, "Reset");
  const reset = async (token: string) =>
    (await visitor(site).post("/api/auth/reset-password", { token, newPassword: "a brand new one" })).status;
  const askToMove = (player: Visitor, email: string) => mailedBy(() => changeEmail(player, email), email, "Move");
  const confirm = async (token: string) => (await visitor(site).post("/api/email-changes/confirm", { token })).status;

  test("a reset kills every other link and passkey of that account, and of no other", async () => {
    const [ann, bob] = [await member(site), await member(site)];
    for (const { id } of [ann, bob])
      await site.sql(`INSERT INTO passkeys VALUES ($1, null, 'key', $1, $1, 0, 'singleDevice', false)`, [id]);
    const intruders = await askToMove(ann, newEmail());
    const [first, second, bobs] = [
      await askForReset(ann.email),
      await askForReset(ann.email),
      await askForReset(bob.email),
    ];
    expect([await reset(second), await reset(first), await confirm(intruders)]).toEqual([200, 400, 400]);
    expect(await site.sql(`SELECT "userId" FROM passkeys`)).toEqual([{ userId: bob.id }]);
    expect(await reset(bobs)).toBe(200);
  });

  test.each([
    [PASSWORD, true, 400],
    [PASSWORD, false, 400],
    ["not the password", true, 200],
  ])(
    "after a password change with %j, signing others out %s, an earlier link gets %i",
    async (given, revoke, status) => {
      const ann = await member(site);
      const token = await askForReset(ann.email);
      const change = { currentPassword: given, newPassword: "another password", revokeOtherSessions: revoke };
      await ann.post("/api/auth/change-password", change);
      expect(await reset(token)).toBe(status);
    },
  );

  test("each mail is in the language of whoever asked for it, and so is the page that its link opens", async () => {
    const [ann, email, next] = [await guest(site), newEmail(), newEmail()];
    for (const [language, letter, to, method, path, body] of [
      ["de", "confirmation", email, "POST", "/api/auth/sign-up/email", { name: "Ann", email, password: PASSWORD }],
      ["ja", "reset", email, "POST", "/api/auth/request-password-reset", { email }],
      ["en", "newAddress", next, "PUT", "/api/me/email", { email: next, password: PASSWORD }],
    ]) {
      await ann.send(method, path, body, { "accept-language": language });
      const subject = tIn(language)(`mail.${letter}.subject`);
      await expect.poll(() => mailbox.link(to, subject)).toBeDefined();
      const page = await fetch(mailbox.link(to, subject), { headers: { "accept-language": "fr" } });
      expect(await page.text()).toContain(`<html lang="${language}"`);
    }
  });

  test("a spent confirmation link is explained in its mail's language, and the API's own words stay English", async () => {
    const page = await fetch(`${site.url}/api/auth/verify-email?token=x&callbackURL=%2Faccount%3Flang%3Dde`);
    expect(await page.text()).toContain(tIn("de")("account.badConfirmation"));
    const game = { rules: "strict", layout: "AS AS", moves: "" };
    const { body } = await visitor(site).send("POST", "/api/verify", game, { "accept-language": "ja" });
    expect(body.error.message).toContain("AS appears twice");
  });

  test("a confirmation link says that it worked to a browser that is not signed in, and only if it did", async () => {
    const ann = await member(site);
    await expect.poll(() => mailbox.link(ann.email, "Confirm")).toBeDefined();
    const link = mailbox.link(ann.email, "Confirm");
    const pageAt = async (url: string) => (await fetch(url)).text();
    expect(await pageAt(link)).toContain("Your email address is confirmed.");
    expect(await pageAt(link.replace("token=", "token=x"))).not.toContain("Your email address is confirmed.");
  });

  test("a mailed link can be checked without being spent", async () => {
    const ann = await member(site);
    const works = async (purpose: string, token: string) =>
      (await visitor(site).post("/api/mailed-links/check", { purpose, token })).body.works;
    const [move, token] = [await askToMove(ann, newEmail()), await askForReset(ann.email)];
    expect([await works("reset-password", token), await works("change-email", move)]).toEqual([true, true]);
    expect([await works("reset-password", move), await works("reset-password", "")]).toEqual([false, false]);
    expect(await reset(token)).toBe(200);
    expect([await works("reset-password", token), await works("change-email", move)]).toEqual([false, false]);
  });

  test("a change of address shows as pending until it is called off or made", async () => {
    const [ann, email] = [await member(site), newEmail()];
    const pending = async () => (await ann.get("/api/me/email-change")).body.pending;
    await askForReset(ann.email);
    expect(await pending()).toBeNull();
    const calledOff = await askToMove(ann, email);
    expect(await pending()).toEqual({ email, expiresAt: expect.any(String) });
    await ann.send("DELETE", "/api/me/email-change");
    expect([await pending(), await confirm(calledOff)]).toEqual([null, 400]);
    expect([await confirm(await askToMove(ann, email)), await pending()]).toEqual([200, null]);
  });

  test.each([true, false])(
    "the old address is warned, and learns the new one if confirmed: %s",
    async (isConfirmed) => {
      const [ann, email] = [await member(site), newEmail()];
      await site.sql(`UPDATE users SET "emailVerified" = $1 WHERE id = $2`, [isConfirmed, ann.id]);
      const token = await askToMove(ann, email);
      const warning = () =>
        mailbox.mail.find(({ to, subject }) => to.text === ann.email && /change of address/.test(subject));
      await expect.poll(warning).toBeDefined();
      expect(warning().text).toContain(`to ${isConfirmed ? email : `${email[0]}…@example.com`}.`);
      expect(warning().text).not.toContain(token);

      // What it advises does stop the move.
      await ann.post("/api/auth/change-password", { currentPassword: PASSWORD, newPassword: "another password" });
      expect(await confirm(token)).toBe(400);
    },
  );

  test("a new passkey must be discoverable", async () => {
    const { body } = await (await member(site)).get("/api/auth/passkey/generate-register-options");
    expect(body.authenticatorSelection).toMatchObject({ residentKey: "required", requireResidentKey: true });
  });

  test("an address changes when the latest link is confirmed, and links to the old one die", async () => {
    const [ann, mistyped, right] = [await member(site), newEmail(), newEmail()];
    const strangers = await askForReset(ann.email);
    const [stale, token] = [await askToMove(ann, mistyped), await askToMove(ann, right)];
    expect(await emailOf(ann)).toBe(ann.email);
    const altered = token.replace(/\..*/, stale.slice(stale.indexOf(".")));
    expect([await confirm(stale), await confirm(altered), await confirm("")]).toEqual([400, 400, 400]);
    expect([await confirm(token), await confirm(token), await reset(strangers)]).toEqual([200, 400, 400]);
    expect((await signIn(visitor(site), right)).body.user).toMatchObject({ id: ann.id, emailVerified: true });
    expect((await signIn(visitor(site), ann.email)).status).toBe(401);
  });

  test("a guest has no address to change", async () => {
    expect((await changeEmail(await guest(site), newEmail())).body.error.code).toBe("not_an_account");
  });

  test("an address taken since its link was sent is refused", async () => {
    const [ann, email] = [await member(site), newEmail()];
    const token = await askToMove(ann, email);
    await visitor(site).post("/api/auth/sign-up/email", { name: "Bob", email, password: PASSWORD });
    expect([await confirm(token), await emailOf(ann)]).toEqual([409, ann.email]);
  });

  test("a change of address is no way to guess the password", async () => {
    const ann = await member(site);
    const statuses = [];
    for (let tries = 0; tries < 11; tries++) statuses.push((await changeEmail(ann, newEmail(), "a guess")).status);
    expect(statuses).toEqual([...Array(10).fill(400), 429]);
  });

  test("each refusal on an account form is put in words that name its cause", async () => {
    const [ann, bob] = [await member(site), await member(site)];
    const account = { name: "Ann", email: newEmail(), password: PASSWORD };
    const [up, change] = ["POST /api/auth/sign-up/email", "POST /api/auth/change-password"];
    const cases = [
      [up, { ...account, email: "ann@example" }, /whole email address/],
      [up, { ...account, email: `${"a".repeat(300)}@example.com` }, /whole email address/],
      [up, { ...account, email: bob.email }, /already has an account/],
      [up, { ...account, name: "   " }, /more than spaces/],
      [up, { ...account, password: "short" }, /too short/],
      [up, { ...account, password: "x".repeat(129) }, /too long/],
      [up, account, /GOLF_URL/, { origin: "http://golf.example" }],
      ["POST /api/auth/sign-in/email", { ...account, email: "ann@example" }, /whole email address/],
      ["POST /api/auth/sign-in/email", account, /do not match/],
      ["POST /api/auth/request-password-reset", { email: "ann@example" }, /whole email address/],
      ["POST /api/auth/reset-password", { newPassword: PASSWORD, token: "" }, /link is incomplete/],
      ["POST /api/auth/update-user", { name: "\u200b\u3164" }, /more than spaces/],
      ["POST /api/auth/update-user", { name: "Ann" }, /signed out/, { cookie: "" }],
      [change, { currentPassword: "not it at all", newPassword: PASSWORD }, /not your present password/],
      ["PUT /api/me/email", { ...account, password: "not it" }, /not your present password/],
      ["PUT /api/me/email", { ...account, email: bob.email.toUpperCase() }, /already has an account/],
      ["PUT /api/me/email", { ...account, email: "ann@example" }, /whole email address/],
      ["POST /api/email-changes/confirm", { token: "cut)" }, /link is incomplete/],
      ["POST /api/device-links/redeem", { code: "A".repeat(200) }, /code is wrong/],
      ["POST /api/device-links/redeem", { code: "AAAA" }, /GOLF_URL/, { origin: "http://golf.example" }],
    ];
    for (const [endpoint, body, words, headers] of cases) {
      const request = requester((path, init) =>
        fetch(site.url + path, {
          ...init,
          headers: { ...init.headers, origin: site.url, cookie: ann.cookie(), ...headers },
        }),
      );
      expect.soft(await request(endpoint, { body }).then(() => "accepted", describeFailure), endpoint).toMatch(words);
    }
  });
});
