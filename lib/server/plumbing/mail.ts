// Mail goes into the outbox, and a job sends it. So it outlives a restart or a mail server's bad hour, and how long an
// answer takes never shows whether an address has an account.
import { createTransport } from "nodemailer";
import type { Logger } from "pino";
import type { Db } from "./database/database";
import type { Letter } from "./database/generated/client";
import { isLoopback } from "./http/origins";
import type { Job, JobQueue } from "./jobs";
import type { Settings } from "./settings";
import { causeOf } from "./setup-error";

export type Mailer = (letter: Pick<Letter, "userId" | "to" | "subject" | "text" | "expiresAt">) => Promise<void>;

type NodemailerError = Partial<{ code: string; command: string; responseCode: number }>;

const SEND_MAIL = "send-mail";
const TIMEOUT_MS = 15_000;
const AT_ONCE = 10;
/** A letter that a server has taken is left to it for this long, in case it dies. */
const LEASE_SECONDS = 60;
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;
const MAX_FAILURE_LENGTH = 300;

const secondsAfterTry = (tries: number): number => Math.min(300, 2 ** tries);

export const createMailer =
  (db: Db, jobs: JobQueue): Mailer =>
  async (letter) => {
    await db.letter.create({ data: { ...letter, dueAt: new Date() } });
    await jobs.add(SEND_MAIL, "now");
  };

/** Nodemailer's settings, among which those in the URL come first. It would send a password in the clear. */
export function smtpOptions(smtpUrl: string): { url: string } & Record<string, unknown> {
  const url = new URL(smtpUrl);
  const requireTLS = (url.username !== "" || url.password !== "") && !isLoopback(url.hostname);
  if (requireTLS) url.searchParams.set("requireTLS", "true");
  const timeouts = ["dns", "connection", "greeting", "socket"].map((step) => [`${step}Timeout`, TIMEOUT_MS]);
  return { ...Object.fromEntries(timeouts), url: requireTLS ? url.href : smtpUrl };
}

export function mailJob(
  { db, jobs, log }: { db: Db; jobs: JobQueue; log: Logger },
  mail: NonNullable<Settings["mail"]>,
): Job {
  const transport = createTransport(smtpOptions(mail.smtpUrl), { from: mail.from });

  async function send({ id, to, subject, text, tries }: Letter): Promise<void> {
    try {
      await transport.sendMail({ to, subject, text });
    } catch (error) {
      const failure = causeOf(error).replaceAll("\0", "").slice(0, MAX_FAILURE_LENGTH);
      // A mail server's own words often repeat the address, in any spelling, so only /admin shows them.
      const { code, command, responseCode } = error as NodemailerError;
      log.error({ code, command, responseCode, subject, tries }, "mail was not sent");
      const dueAt = new Date(Date.now() + secondsAfterTry(tries) * 1000);
      await db.letter.updateMany({ where: { id }, data: { failure, dueAt } });
      return;
    }
    await db.letter.deleteMany({ where: { id } });
  }

  async function sendDue(_: string, stopping: AbortSignal): Promise<void> {
    const now = new Date();
    await db.letter.updateMany({
      where: { expiresAt: { lt: now }, dueAt: { not: null } },
      data: { dueAt: null, text: "" },
    });
    await db.letter.deleteMany({ where: { expiresAt: { lt: new Date(Date.now() - KEPT_MS) } } });
    while (!stopping.aborted) {
      const due = await db.$queryRaw<Letter[]>`
        UPDATE outbox SET tries = tries + 1, "dueAt" = now() + make_interval(secs => ${LEASE_SECONDS}::int)
        WHERE id IN (
          SELECT id FROM outbox WHERE "dueAt" <= ${new Date()} AND "expiresAt" > now()
          ORDER BY tries, "dueAt" LIMIT ${AT_ONCE}::int FOR UPDATE SKIP LOCKED
        ) RETURNING *`;
      if (due.length === 0) break;
      await Promise.all(due.map(send));
    }
    const next = (await db.letter.aggregate({ _min: { dueAt: true } }))._min.dueAt;
    if (next) await jobs.add(SEND_MAIL, next.toISOString(), next);
  }

  // The run each minute finds letters with no job, such as those restored from a backup.
  return { name: SEND_MAIL, cron: "* * * * *", isUrgent: true, work: sendDue };
}
