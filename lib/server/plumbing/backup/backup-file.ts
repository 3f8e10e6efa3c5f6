// A backup is gzipped JSON lines: a header, batches of rows with parent tables first, and the number of rows.
// gzip's checksum finds damage, and the last line finds a file that was cut short and zipped again.
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { z } from "zod";
import type { Migration } from "../database/migrate";
import { causeOf, SetupError } from "../setup-error";

export const FORMAT = "golf-solitaire-backup";
export const FORMAT_VERSION = 1;

const header = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  migrations: z.array(z.string()).min(1),
  secret: z.string().min(1).optional(),
});
const batch = z.object({ table: z.string(), rows: z.array(z.unknown()) });
const trailer = z.object({ totalRows: z.int() });

export class BadBackupError extends SetupError {
  override readonly exitCode = 2;
}

interface Header {
  /** How many of the known migrations the backup's database had. */
  migrations: number;
  /** The secret that signs cookies, if the site had made it for itself. */
  secret: string | undefined;
}

export interface Batch {
  table: string;
  size: number;
  /** The line as written, since parsing it here would round large integers. */
  json: string;
}

async function* readLines(file: string): AsyncGenerator<string> {
  // A failure at either stage comes out of the loop below.
  const text = pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding("utf8");
  let unfinished = "";
  for await (const chunk of text as AsyncIterable<string>) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    yield* lines;
  }
  if (unfinished) yield unfinished;
}

function parseLine<T>(schema: z.ZodType<T>, line: string): T | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

function checkHeader(file: string, line: string, known: Migration[]): Header {
  const found = parseLine(header, line);
  if (!found) throw new Error("it does not begin as a backup does");
  if (found.version > FORMAT_VERSION || found.migrations.some((name, index) => name !== known[index]?.name))
    throw new BadBackupError(`${file} was made by a newer version of Golf Solitaire. Upgrade, then restore it.`);
  return { migrations: found.migrations.length, secret: found.secret };
}

/** Gives a backup's header, then its rows. Throws unless all is well. */
export async function* readBackup(file: string, known: Migration[]): AsyncGenerator<Header | Batch> {
  let [lines, rows, ended] = [0, 0, false];
  try {
    for await (const json of readLines(file)) {
      lines += 1;
      if (lines === 1) {
        yield checkHeader(file, json, known);
        continue;
      }
      const line = ended ? undefined : parseLine(z.union([batch, trailer]), json);
      if (!line) throw new Error(`line ${lines} cannot be read`);
      if ("table" in line) {
        rows += line.rows.length;
        yield { table: line.table, size: line.rows.length, json };
      } else if (line.totalRows === rows) ended = true;
      else throw new Error(`it holds ${rows} rows of ${line.totalRows}`);
    }
    if (!ended) throw new Error("its end is missing");
  } catch (error) {
    if (error instanceof BadBackupError) throw error;
    const unreadable = (error as NodeJS.ErrnoException).syscall !== undefined;
    throw new BadBackupError(
      `${file} ${unreadable ? "cannot be read" : "is damaged, or is not a backup"}: ${causeOf(error)}.`,
    );
  }
}

/** Reads a whole file, throws unless it can be restored, and gives its header. */
export async function checkBackup(file: string, known: Migration[]): Promise<Header> {
  const parts = readBackup(file, known);
  const { value: header } = await parts.next();
  while (!(await parts.next()).done);
  return header;
}
