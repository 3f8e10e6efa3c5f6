import { AsyncLocalStorage } from "node:async_hooks";
import pino, { type Logger } from "pino";
import type { Settings } from "../settings";

/** Lines are dropped past this backlog, so that a stalled reader of the log cannot stall the site. */
const MAX_BACKLOG_BYTES = 8_000_000;
/** A write for each line would be a noticeable part of what a light request costs. */
const BATCHING = { minLength: 8192, periodicFlush: 250 };

/** Every line logged while a request is answered repeats its id. */
export const currentRequestId = new AsyncLocalStorage<string>();

/** For the messages of libraries, which may quote what a player typed. */
export const withoutEmails = (text: string): string => text.replace(/[^\s/@]{1,254}@\S+/g, "…");

/** Keeps what finds a fault. Database errors also quote rows and arguments, which may hold tokens. */
function describeError(error: unknown): object {
  const { name, code, message = String(error), stack = "" } = Object(error) as Partial<NodeJS.ErrnoException>;
  return {
    name,
    code,
    // Prisma puts the query and its arguments first, and the cause on the last line.
    message: withoutEmails(message.trim().split("\n").at(-1)!),
    stack: stack.match(/^ {4}at .*$/gm)?.map((frame) => frame.trim()),
  };
}

/** JSON lines on standard error. A terminal is spared a line for every request, unless a level is set. */
export function createLog(level: Settings["logLevel"] = process.stderr.isTTY ? "warn" : "info"): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      mixin: () => ({ requestId: currentRequestId.getStore() }),
    },
    // A log that cannot be written, as on a full disk, must not end the site.
    pino.destination({ dest: 2, sync: false, ...BATCHING, maxLength: MAX_BACKLOG_BYTES }).on("error", () => {}),
  );
}
