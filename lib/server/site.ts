import next from "next";
import pino from "pino";
import { RULE_NAMES } from "../engine/rules";
import { claimDataFolder } from "./database/data-folder";
import { openDatabase } from "./database/database";
import { type Postgres, runningPostgres, startEmbeddedPostgres } from "./database/postgres";
import { completePools, startPools } from "./deals/fill-pool";
import { listen } from "./http/listen";
import { createOrigins, servedOrigin } from "./http/origins";
import { packageRoot } from "./installation";
import { createRateLimiter, NO_LIMITS } from "./limits/rate-limiter";
import { createMailer } from "./mail/mailer";
import { createAuth } from "./players/auth";
import { provideServices } from "./services";
import type { Settings } from "./settings";
import { BadSettingError, SetupError } from "./setup-error";
import { startSolver } from "./solving/solver";

export interface Site {
  readonly url: string;
  /** Finishes the requests in flight, then closes the database. */
  stop(): Promise<void>;
}

interface SiteOptions {
  dev: boolean;
  /** Takes a line of progress for the operator. */
  report(line: string): void;
}

function claimStorage({ databaseUrl, dataDir, secret }: Settings): { secret: string; start(): Promise<Postgres> } {
  if (databaseUrl) {
    if (!secret)
      throw new BadSettingError("GOLF_SECRET is required with DATABASE_URL. Make one with `openssl rand -base64 32`.");
    return { secret, start: async () => runningPostgres(databaseUrl) };
  }
  const folder = claimDataFolder(dataDir);
  if (!folder) {
    throw new SetupError(
      `the data folder ${dataDir} is already in use by another golf process. Stop that one, or set GOLF_DATA_DIR.`,
    );
  }
  return { secret: secret ?? folder.secret(), start: () => startEmbeddedPostgres(folder) };
}

export async function startSite(settings: Settings, { dev, report }: SiteOptions): Promise<Site> {
  const storage = claimStorage(settings);
  const listener = await listen(settings);
  if (!settings.databaseUrl) report(`Opening the database in ${settings.dataDir}…`);
  const pages = next({ dev, dir: packageRoot, hostname: settings.host, port: listener.port });
  const [database] = await Promise.all([storage.start().then(openDatabase), pages.prepare()]);

  const { db } = database;
  const log = pino(pino.destination(2));
  const solver = startSolver();
  const origins = createOrigins(servedOrigin(settings.host, listener.port), settings.publicOrigin);
  const limiter = settings.rateLimit ? createRateLimiter(db) : NO_LIMITS;
  const mailer = settings.mail && createMailer(settings.mail, log);
  const auth = createAuth({ db, origins, limiter, mailer, log, secret: storage.secret });
  provideServices({ db, auth, solver, origins, limiter, mailer, log });

  await startPools({ db, solver }, settings.poolSize);
  listener.serve(pages.getRequestHandler());

  let stopping: Promise<void> | undefined;
  completePools({ db, solver }, settings.poolSize, (rules) => report(`The ${RULE_NAMES[rules]} pool is full.`)).catch(
    (error: unknown) => stopping ?? log.error({ err: error }, "filling the pools failed; the next start tries again"),
  );

  async function stop(): Promise<void> {
    await listener.close();
    await Promise.all([solver.close(), pages.close()]);
    await database.close();
  }
  return { url: origins.site, stop: () => (stopping ??= stop()) };
}
