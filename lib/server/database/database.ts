import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { causeOf, SetupError } from "../setup-error";
import { type Prisma, PrismaClient } from "./generated/client";
import { migrate } from "./migrate";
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

function createPool({ url }: Postgres, queryTimeoutMs?: number): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: queryTimeoutMs,
    keepAlive: true,
  });
  // A lost connection fails its own query, and the pool replaces it. Unheard, the event would end the process.
  return pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
}

async function connectAndMigrate(pool: pg.Pool): Promise<void> {
  let client: pg.PoolClient;
  try {
    client = await pool.connect();
  } catch (error) {
    throw new SetupError(`cannot connect to the database (DATABASE_URL): ${causeOf(error)}.`);
  }
  await migrate(client).finally(() => client.release());
}

/** Connects and brings the schema up to date. Closing also stops an embedded Postgres. */
export async function openDatabase(
  postgres: Postgres,
  { queryTimeoutMs }: { queryTimeoutMs?: number } = {},
): Promise<Database> {
  const pool = createPool(postgres, queryTimeoutMs);
  const close = (): Promise<void> => pool.end().finally(() => postgres.stop());

  try {
    // A migration may take as long as it needs.
    const patient = createPool(postgres);
    await connectAndMigrate(patient).finally(() => patient.end());
  } catch (error) {
    await close();
    throw error;
  }
  const transactionOptions = { maxWait: CONNECT_TIMEOUT_MS, timeout: 30_000 };
  return { db: new PrismaClient({ adapter: new PrismaPg(pool), transactionOptions }), pool, close };
}
