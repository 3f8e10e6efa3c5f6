import type { Socket } from "node:net";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { SetupError } from "../setup-error";
import { explainConnectionFailure } from "./database-url";
import { type Prisma, PrismaClient } from "./generated/client";
import { migrate } from "./migrate";
import { requireOwnSessions } from "./pooler";
import type { Postgres } from "./postgres";

export type Db = PrismaClient;
export type Transaction = Prisma.TransactionClient;

export interface Database {
  readonly db: Db;
  /** The connections behind `db`, for what speaks plain SQL. */
  readonly pool: pg.Pool;
  close(): Promise<void>;
}

const CONNECT_TIMEOUT_MS = 10_000;
const TEXT_ARRAY: number = 1009;

// pg's parser goes a character at a time, which for a long game's lines takes longer than all the rest of a save.
const parseAnyArray = pg.types.getTypeParser(TEXT_ARRAY);
const NOT_PLAIN = ['"', "NULL", "{}", "{{", "["];
pg.types.setTypeParser(TEXT_ARRAY, (text) =>
  NOT_PLAIN.some((mark) => text.includes(mark)) ? parseAnyArray(text) : text.slice(1, -1).split(","),
);

/**
 * Closes a connection in use that hears nothing for too long, which fails its query. pg's own `query_timeout`
 * would hand the connection back to the pool, perhaps with its transaction still open.
 */
function hangUpOnSilence(pool: pg.Pool, ms: number): void {
  const socketOf = (client: pg.PoolClient): Socket => (client as unknown as pg.Client).connection.stream as Socket;
  pool.on("connect", (client) => socketOf(client).on("timeout", () => socketOf(client).destroy()));
  pool.on("acquire", (client) => socketOf(client).setTimeout(ms));
  pool.on("release", (_error, client) => socketOf(client).setTimeout(0));
}

function createPool({ url }: Postgres): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    // Prisma's adapter drops the offset of a time, both ways. A pooler would refuse this as a start-up option.
    onConnect: (client) => client.query("SET TIME ZONE 'UTC'"),
  });
  // A lost connection fails its own query, and the pool replaces it. Unheard, the event would end the process.
  return pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
}

interface Opening {
  silenceMs?: number;
  /** Whether to refuse a pooler that shares sessions between connections. */
  needsSessions?: boolean;
  /** Readies the schema. By default it is migrated. */
  prepare?(client: pg.ClientBase): Promise<void>;
}

async function connectAndPrepare(pool: pg.Pool, { needsSessions, prepare = migrate }: Opening): Promise<void> {
  let client: pg.PoolClient;
  try {
    client = await pool.connect();
  } catch (error) {
    throw new SetupError(`cannot connect to the database (DATABASE_URL): ${explainConnectionFailure(error)}.`);
  }
  try {
    if (needsSessions) await requireOwnSessions(pool, client);
    await prepare(client);
  } finally {
    client.release();
  }
}

/** Connects and brings the schema up to date. Closing also stops an embedded Postgres. */
export async function openDatabase(postgres: Postgres, opening: Opening = {}): Promise<Database> {
  const pool = createPool(postgres);
  if (opening.silenceMs) hangUpOnSilence(pool, opening.silenceMs);
  const close = (): Promise<void> => pool.end().finally(() => postgres.stop());

  try {
    // A migration may take as long as it needs.
    const patient = createPool(postgres);
    await connectAndPrepare(patient, opening).finally(() => patient.end());
  } catch (error) {
    await close();
    throw error;
  }
  const transactionOptions = { maxWait: CONNECT_TIMEOUT_MS, timeout: 30_000 };
  return { db: new PrismaClient({ adapter: new PrismaPg(pool), transactionOptions }), pool, close };
}
