import { setTimeout as sleep } from "node:timers/promises";
import type { Settings } from "../settings";
import { SetupError } from "../setup-error";
import { claimDataFolder, publishedDatabaseUrl } from "./data-folder";
import { readDatabaseUrl } from "./database-url";
import { startEmbeddedPostgres } from "./embedded-postgres";

/** A Postgres to connect to. Nothing past this point can tell the embedded one from a server. */
export interface Postgres {
  readonly url: string;
  stop(): Promise<void>;
}

const HOLDER_WAIT_MS = 60_000;

export const runningPostgres = (url: string): Postgres => ({ url, stop: async () => {} });

/** The configured server, or the embedded database of a running site, or else one started for the command. */
export async function postgresForCommand({ databaseUrl, dataDir }: Settings): Promise<Postgres> {
  const warn = (line: string): void => console.error(`golf: ${line}.`);
  if (databaseUrl) return runningPostgres(readDatabaseUrl(databaseUrl).url);
  for (const deadline = Date.now() + HOLDER_WAIT_MS; Date.now() < deadline; await sleep(200)) {
    const folder = claimDataFolder(dataDir);
    if (folder) return startEmbeddedPostgres(folder, warn);
    const url = publishedDatabaseUrl(dataDir);
    if (url) return runningPostgres(url);
  }
  throw new SetupError(`another process holds the data folder ${dataDir}, but has not opened its database.`);
}
