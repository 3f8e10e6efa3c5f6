import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** An SMTP server on loopback that keeps what it is sent. */
export async function startMailbox() {
  const mail: ParsedMail[] = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData: (stream, _session, done) =>
      simpleParser(stream)
        .then((message) => void mail.push(message))
        .then(done, done),
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    settings: {
      SMTP_URL: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
      MAIL_FROM: "Golf <golf@example.com>",
    },
    /** The link in the latest mail to an address with a word in its subject. */
    link: (to: string, word: string) =>
      mail.findLast((message) => message.to.text === to && message.subject.includes(word))?.text.match(/http\S+/)[0],
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
