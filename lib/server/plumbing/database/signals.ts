import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Logger } from "pino";

/** Wake-up calls between the servers on one database. One can be lost, so nothing may rest on it alone. */
export interface Signals {
  send(text: string): void;
  /** Hears each signal, this server's included. Null says that some may have been missed. */
  listen(hear: (text: string | null) => void): void;
  close(): void;
}

/** For the embedded database, which has one server. */
export const NO_SIGNALS: Signals = { send() {}, listen() {}, close() {} };

const CHANNEL = "golf";
const RECONNECT_MS = 1000;
/** Between statements, so that a busy server sends many signals in each. */
const GATHER_MS = 30;

/** Listens on a connection of its own, which is made again whenever it is lost. */
export function openSignals(pool: pg.Pool, log: Logger): Signals {
  const hearers: ((text: string | null) => void)[] = [];
  const tell = (text: string | null): void => hearers.forEach((hear) => hear(text));
  const unsent: string[] = [];
  let isSending = false;
  let isClosed = false;
  let client: pg.Client;

  function connect(): void {
    if (isClosed) return;
    const own = (client = new pg.Client(pool.options));
    const hangUp = (): void => void own.connection.stream.destroy();
    own.on("error", hangUp).on("notification", ({ payload = "" }) => tell(payload));
    own.once("end", () => setTimeout(connect, RECONNECT_MS).unref());
    own
      .connect()
      .then(() => own.query(`LISTEN ${CHANNEL}`))
      .then(() => tell(null), hangUp);
  }
  connect();

  // Apart from the write that they tell of, since PostgreSQL commits the transactions that notify one at a time.
  async function sendAll(): Promise<void> {
    isSending = true;
    while (unsent.length > 0 && !isClosed) {
      await pool
        .query(`SELECT pg_notify('${CHANNEL}', text) FROM unnest($1::text[]) AS text`, [unsent.splice(0)])
        .catch((error: unknown) => log.warn({ err: error }, "other servers could not be told of a change"));
      await sleep(GATHER_MS);
    }
    isSending = false;
  }

  return {
    send(text) {
      unsent.push(text);
      if (!isSending) void sendAll();
    },
    listen: (hear) => void hearers.push(hear),
    close() {
      isClosed = true;
      void client.end();
    },
  };
}
