import type { Pool } from "pg";
import type { Logger } from "pino";
import type { DailyBackups } from "./backup/daily-backups";
import type { Db } from "./database/database";
import type { Origins } from "./http/origins";
import type { JobQueue } from "./jobs";
import type { Mailer } from "./mail";
import type { RateLimiter } from "./rate-limiter";

/** What any feature may work with. A use case picks the parts that it needs. */
export interface Plumbing {
  db: Db;
  /** The same connections without Prisma, at a quarter of the cost, for the queries that run most. */
  sql: Pool;
  jobs: JobQueue;
  origins: Origins;
  limiter: RateLimiter;
  /** Null when the site sends no mail. */
  mailer: Mailer | null;
  /** Null when the site makes no backups by itself. */
  backups: DailyBackups | null;
  log: Logger;
}
