import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** An SMTP server on loopback that keeps what it is sent. */
export async function startMailbox() {
  /** Set `trouble` to have it refuse mail, or fall silent. */
  const state = { trouble: null as "refuses" | "hangs" | null, passwords: [] as string[] };
  const mail: ParsedMail[] = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    authOptional: true,
    allowInsecureAuth: true,
    onAuth({ username, password }, _session, done) {
      state.passwords.push(password);
      done(null, { user: username });
    },
    onRcptTo({ address }, _session, done) {
      if (state.trouble !== "hangs") done(state.trouble && new Error(`<${address}>: Come back later`));
    },
    disableReverseLookup: true,
    closeTimeout: 100,
    onData: (stream, _session, done) =>
      simpleParser(stream)
        .then((message) => void mail.push(message))
        .then(done, done),
  });
  // A sender that is killed resets its connection.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    state,
    mail,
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
