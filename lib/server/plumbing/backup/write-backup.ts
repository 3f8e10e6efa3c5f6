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
const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Writes every table as of one moment, and gives the number of rows. The file appears whole or not at all. */
export async function writeBackup(client: ClientBase, file: string): Promise<number> {
  let totalRows = 0;

  async function* lines(): AsyncGenerator<string> {
    const applied = await client.query<{ name: string }>(
      "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1",
    );
    const migrations = applied.rows.map(({ name }) => name);
    yield `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, madeAt: new Date(), migrations })}\n`;

    const foreign = await foreignTables(client);
    for (const table of (await listTables(client)).filter((table) => !foreign.includes(table))) {
      await client.query(
        `DECLARE backup NO SCROLL CURSOR FOR SELECT to_jsonb(t.*)::text AS row FROM ${client.escapeIdentifier(table)} t`,
      );
      for (;;) {
        const { rows } = await client.query<{ row: string }>(`FETCH ${ROWS_PER_LINE} FROM backup`);
        if (rows.length === 0) break;
        totalRows += rows.length;
        yield `{"table":${JSON.stringify(table)},"rows":[${rows.map(({ row }) => row).join(",")}]}\n`;
      }
      await client.query("CLOSE backup");
    }
    yield `${JSON.stringify({ totalRows })}\n`;
  }

  const draft = `${file}.${randomBytes(4).toString("hex")}.partial`;
  function abandon(signal: NodeJS.Signals): void {
    rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  }
  for (const signal of STOP_SIGNALS) process.once(signal, abandon);
  await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
  try {
    // It holds password hashes and sessions, so it is for its owner's eyes alone.
    await pipeline(lines, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
    return totalRows;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    const Failure = (error as NodeJS.ErrnoException).path === undefined ? SetupError : BadBackupError;
    throw new Failure(`cannot write the backup ${file}: ${causeOf(error)}.`);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, abandon);
    await client.query("ROLLBACK").catch(() => {});
  }
}
