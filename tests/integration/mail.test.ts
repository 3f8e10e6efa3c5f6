import { createTransport } from "nodemailer";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { smtpOptions } from "@/lib/server/plumbing/mail";
import { adminOf, member } from "../support/admin";
import { DATABASES, settingsFor, testSite, USUAL_DATABASES } from "../support/databases";
import { startMailbox } from "../support/mailbox";
import { visitor } from "../support/visitor";

const mailbox = await startMailbox();
afterAll(mailbox.close);

test.each(USUAL_DATABASES)(
  "on the %s database, refused mail is shown to the admin and outlives a restart",
  async (database) => {
    const env = await settingsFor(database, mailbox.settings);
    const before = await testSite(env);
    const address = { url: before.url };
    mailbox.state.trouble = "refuses";
    const [admin, player, tardy] = [
      await adminOf(Object.assign(address, { sql: before.sql })),
      await member(before),
      await member(before),
    ];
    await visitor(before).post("/api/auth/request-password-reset", { email: player.email });
    const failures = async () => (await admin.get("/api/admin/mail")).body.failures;
    await expect.poll(failures).toHaveLength(4);
    expect(await failures()).toContainEqual({
      to: player.email,
      subject: expect.stringContaining("Reset"),
      askedAt: expect.any(String),
      tries: expect.any(Number),
      cause: expect.stringContaining("Come back later"),
      givenUp: false,
    });
    await expect.poll(async () => (await failures())[0].tries).toBeGreaterThan(1);
    await expect.poll(() => before.output.stderr).toContain("mail was not sent");
    expect(before.output.stderr).not.toContain("@example.com");
    await before.sql(`UPDATE outbox SET "expiresAt" = now() WHERE "userId" = $1`, [tardy.id]);
    await before.stop("SIGKILL");

    mailbox.state.trouble = null;
    const after = await testSite(env);
    address.url = after.url;
    // Spares the wait for a letter that the killed server had taken, and for the next minute's run.
    await after.sql(`UPDATE outbox SET "dueAt" = now() - interval '1 second' WHERE "dueAt" IS NOT NULL`);
    await member(after);
    await expect.poll(() => mailbox.link(player.email, "Reset")).toBeDefined();
    const token = mailbox.link(player.email, "Reset").split("#")[1];
    expect(
      (await visitor(after).post("/api/auth/reset-password", { token, newPassword: "a brand new one" })).status,
    ).toBe(200);

    await expect.poll(failures).toMatchObject([{ to: tardy.email, givenUp: true }]);
    await expect.poll(() => after.sql("SELECT text FROM outbox")).toEqual([{ text: "" }]);
    expect(mailbox.link(tardy.email, "Confirm")).toBeUndefined();
  },
);

test("a mail server that falls silent is given up on, and tried again", async () => {
  const SMTP_URL = `${mailbox.settings.SMTP_URL}?socketTimeout=1500`;
  const site = await testSite(await settingsFor(DATABASES.at(-1)!, { ...mailbox.settings, SMTP_URL }));
  mailbox.state.trouble = "hangs";
  const admin = await adminOf(site);
  await expect
    .poll(async () => (await admin.get("/api/admin/mail")).body.failures)
    .toMatchObject([{ cause: expect.stringContaining("Timeout") }]);
  mailbox.state.trouble = null;
  await expect.poll(() => mailbox.link(admin.email, "Confirm")).toBeDefined();
});

describe("a mail server without TLS", () => {
  const { port } = new URL(mailbox.settings.SMTP_URL);
  beforeAll(() => void (mailbox.state.trouble = null));

  /** Sends with the settings made for `host`, but to the server here. */
  async function passwordsSeen(host: string, query = "") {
    mailbox.state.passwords = [];
    const options = smtpOptions(`smtp://golf:p%40ss@${host}:${port}${query}`);
    const transport = createTransport({ ...options, url: options.url.replace(host, "127.0.0.1") });
    const sent = await transport
      .sendMail({ from: "a@example.com", to: "b@example.com", text: "Hello" })
      .then(Boolean, () => false);
    return [sent, mailbox.state.passwords];
  }

  test.each(["", "?ignoreTLS=true", "?requireTLS=false&opportunisticTLS=true"])(
    "is never told the password: %j",
    async (query) => {
      expect(await passwordsSeen("mail.example.com", query)).toEqual([false, []]);
    },
  );

  test("is told it on loopback", async () => {
    expect(await passwordsSeen("localhost")).toEqual([true, ["p@ss"]]);
  });
});
