import { randomBytes } from "node:crypto";
import { createWriteStream, rmSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type { ClientBase } from "pg";
import { foreignTables } from "../database/site-schema";
import { listTables } from "../database/tables";
import { causeOf, SetupError } from "../setup-error";
import { BadBackupError, FORMAT, FORMAT_VERSION } from "./backup-file";

const ROWS_PER_LINE = 200;
const LARGE_ROW_BYTES = 10_000;

/** A table's rows as JSON, in batches. A large row comes alone, so that no batch holds much. */
async function* readTable(client: ClientBase, name: string): AsyncGenerator<string[]> {
  const table = client.escapeIdentifier(name);
  // The offset keeps Postgres from making each row's JSON twice.
  await client.query(`
    DECLARE backup NO SCROLL CURSOR FOR
    SELECT ctid, CASE WHEN octet_length(whole) < ${LARGE_ROW_BYTES} THEN whole END AS json
    FROM (SELECT ctid, to_jsonb(t.*)::text AS whole FROM ${table} t OFFSET 0) AS rows`);
  for (;;) {
    const { rows } = await client.query<{ ctid: string; json: string | null }>(`FETCH ${ROWS_PER_LINE} FROM backup`);
    if (rows.length === 0) break;
    const small = rows.flatMap(({ json }) => json ?? []);
    if (small.length > 0) yield small;
    for (const { ctid } of rows.filter(({ json }) => json === null)) {
      const large = await client.query(`SELECT to_jsonb(t.*)::text AS json FROM ${table} t WHERE ctid = $1`, [ctid]);
      yield [large.rows[0].json];
    }
  }
  await client.query("CLOSE backup");
}

/** Writes every table as of one moment, and gives the number of rows. The file appears whole or not at all. */
export async function writeBackup(
  client: ClientBase,
  file: string,
  secret: string | undefined,
  signal: AbortSignal,
): Promise<number> {
  let totalRows = 0;

  async function* lines(): AsyncGenerator<string> {
    const applied = await client.query<{ name: string }>(
      "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1",
    );
    const migrations = applied.rows.map(({ name }) => name);
    yield `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, madeAt: new Date(), secret, migrations })}\n`;

    const foreign = await foreignTables(client);
    for (const table of (await listTables(client)).filter((table) => !foreign.includes(table))) {
      for await (const rows of readTable(client, table)) {
        totalRows += rows.length;
        yield `{"table":${JSON.stringify(table)},"rows":[${rows.join(",")}]}\n`;
      }
    }
    yield `${JSON.stringify({ totalRows })}\n`;
  }

  const draft = `${file}.${randomBytes(4).toString("hex")}.partial`;
  // At once, for a process that is about to end.
  const abandon = (): void => rmSync(draft, { force: true });
  signal.addEventListener("abort", abandon);
  await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
  try {
    // It holds password hashes, sessions and perhaps the secret, so it is for its owner's eyes alone.
    await pipeline(lines, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }), { signal });
    await rename(draft, file);
    return totalRows;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    const Failure = (error as NodeJS.ErrnoException).path === undefined ? SetupError : BadBackupError;
    throw new Failure(`cannot write the backup ${file}: ${causeOf(error)}.`);
  } finally {
    signal.removeEventListener("abort", abandon);
    await client.query("ROLLBACK").catch(() => {});
  }
}
