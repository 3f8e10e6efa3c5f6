import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Pool } from "pg";
import type { Job } from "../jobs";
import { causeOf } from "../setup-error";
import { writeBackup } from "./write-backup";

export interface DailyBackups {
  readonly folder: string;
  readonly keptDays: number;
  readonly job: Job;
  latest(): Promise<{ file: string; madeAt: Date; bytes: number } | null>;
  /** Why this server's last try failed, if it did. */
  failure(): string | null;
}

const KEPT_DAYS = 7;
const DAY_MS = 24 * 60 * 60 * 1000;
/** Only these are ever deleted: the operator may keep other files in the folder. */
const BACKUP = /^golf-\d{4}-\d\d-\d\d\.jsonl\.gz$/;
const DRAFT = /^golf-\d{4}-\d\d-\d\d\.jsonl\.gz\.\w+\.partial$/;

/** Names sort as their dates do. */
const nameAt = (time: number): string => `golf-${new Date(time).toISOString().slice(0, 10)}.jsonl.gz`;

/** `secret` gives the one to put in a backup, if any. */
export function createDailyBackups(pool: Pool, folder: string, secret: () => string | undefined): DailyBackups {
  let failure: string | null = null;
  const list = async (pattern: RegExp): Promise<string[]> =>
    (await readdir(folder).catch(() => [])).filter((name) => pattern.test(name)).sort();

  /** A new database may stand in for one that was lost, whose backups are then all that is left of it. */
  async function isNewDatabase(): Promise<boolean> {
    const { rows } = await pool.query<{ madeAt: Date }>('SELECT min(started_at) AS "madeAt" FROM _prisma_migrations');
    return rows[0].madeAt.getTime() > Date.now() - KEPT_DAYS * DAY_MS;
  }

  /** The latest stays however old it is, since an old backup is better than none. */
  async function deleteOld(): Promise<void> {
    const deletable = (await isNewDatabase()) ? [] : (await list(BACKUP)).slice(0, -1);
    const old = deletable.filter((name) => name <= nameAt(Date.now() - KEPT_DAYS * DAY_MS));
    const abandoned = (await list(DRAFT)).filter((name) => name < nameAt(Date.now()));
    for (const name of [...old, ...abandoned]) await rm(join(folder, name), { force: true });
  }

  async function makeTodays(stopping: AbortSignal): Promise<void> {
    const name = nameAt(Date.now());
    if ((await list(BACKUP)).includes(name)) return;
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const client = await pool.connect();
    await writeBackup(client, join(folder, name), secret(), stopping).finally(() => client.release());
  }

  async function work(_: string, stopping: AbortSignal): Promise<void> {
    try {
      await makeTodays(stopping).finally(deleteOld);
      failure = null;
    } catch (error) {
      failure = causeOf(error);
      throw error;
    }
  }

  return {
    folder,
    keptDays: KEPT_DAYS,
    // Hourly, so that a day whose first try fails, or on which the site is up only a while, still gets its backup.
    job: { name: "back-up", cron: "17 * * * *", work },
    async latest() {
      const file = (await list(BACKUP)).at(-1);
      if (!file) return null;
      const { mtime, size } = await stat(join(folder, file));
      return { file, madeAt: mtime, bytes: size };
    },
    failure: () => failure,
  };
}
