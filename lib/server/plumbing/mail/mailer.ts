import { createTransport } from "nodemailer";
import type { Logger } from "pino";
import type { Settings } from "../settings";
import { causeOf } from "../setup-error";

/** Sends in the background, so that how long an answer takes never shows whether an address has an account. */
export type Mailer = (to: string, subject: string, text: string) => void;

export function createMailer(mail: NonNullable<Settings["mail"]>, log: Logger): Mailer {
  const transport = createTransport(mail.smtpUrl, { from: mail.from });
  return (to, subject, text) => {
    transport
      .sendMail({ to, subject, text })
      .catch((error: unknown) => log.error({ cause: causeOf(error), subject }, "mail was not sent"));
  };
}
