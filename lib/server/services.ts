import type { Pool } from "pg";
import type { Logger } from "pino";
import type { Db } from "./database/database";
import type { Origins } from "./http/origins";
import type { Jobs } from "./jobs/jobs";
import type { RateLimiter } from "./limits/rate-limiter";
import type { Mailer } from "./mail/mailer";
import type { Auth } from "./players/auth";
import type { Solver } from "./solving/solver";

/** What use cases work with. The launcher makes one set, and Next.js's bundles borrow it. */
export interface Services {
  db: Db;
  /** The same connections without Prisma, at a quarter of the cost, for the two queries that run most. */
  sql: Pool;
  auth: Auth;
  solver: Solver;
  jobs: Jobs;
  origins: Origins;
  limiter: RateLimiter;
  /** Null when the site sends no mail. */
  mailer: Mailer | null;
  log: Logger;
}

const KEY = Symbol.for("golf.services");
const holder = globalThis as { [KEY]?: Services };

export function provideServices(services: Services): void {
  holder[KEY] = services;
}

export function getServices(): Services {
  const services = holder[KEY];
  if (!services) throw new Error("Start the site with `golf serve`: `next start` alone has no database.");
  return services;
}
