// Hosts write their URLs for libpq or Prisma, and pg reads some of their parameters differently or not at all.
import { causeOf } from "../setup-error";

const READ_BY_PG = [
  ...["host", "port", "user", "password", "options", "application_name", "fallback_application_name"],
  ...["ssl", "sslmode", "sslcert", "sslkey", "sslrootcert", "sslnegotiation", "uselibpqcompat"],
  ...["client_encoding", "statement_timeout", "lock_timeout", "idle_in_transaction_session_timeout", "query_timeout"],
];
const LAXER_IN_LIBPQ = /([?&]sslmode=)(prefer|require|verify-ca)(?=&|#|$)/g;

/** The URL to connect with, and what the operator should know of how it is read. No note repeats a value but `sslmode`'s. */
export function readDatabaseUrl(given: string): { url: string; notes: string[] } {
  const parameters = new URLSearchParams(/\?([^#]*)/.exec(given)?.[1]);
  const notes = [...new Set(parameters.keys())]
    .filter((name) => !READ_BY_PG.includes(name))
    .map(
      (name) =>
        `DATABASE_URL's parameter "${name}" is ignored${name === "schema" ? ": the site's tables are in the schema public" : ""}.`,
    );
  // Said outright, because pg means to take up libpq's meanings, which would end the check unnoticed.
  const url = parameters.get("uselibpqcompat") === "true" ? given : given.replace(LAXER_IN_LIBPQ, "$1verify-full");
  if (url !== given)
    notes.push(
      `DATABASE_URL's sslmode=${parameters.get("sslmode")} is read as verify-full: the certificate is checked.`,
    );
  return { url, notes };
}

/** Why a connection failed and, where a setting would mend that, which. */
export function explainConnectionFailure(error: unknown): string {
  const cause = causeOf(error).replace(/\.$/, "");
  if (/does not support SSL/.test(cause)) return `${cause}. Put sslmode=disable in the URL, if the network is trusted`;
  if (/no encryption|SSL off|SSL.* required/.test(cause)) return `${cause}. Put sslmode=verify-full in the URL`;
  if (!/certificate/i.test(cause)) return cause;
  return `${cause}. Add sslrootcert=FILE to the URL, with the certificate of your host's authority, and use a host name that the server's own lists; or put sslmode=no-verify there to encrypt without checking`;
}
