// The composition root: the one place where the plumbing is made and the features are handed to it.
import { createServer } from "node:http";
import { join } from "node:path";
import next from "next";
import type { Logger } from "pino";
import { health } from "../api/health";
import { OPERATIONS } from "../api/operations";
import { mineAhead } from "./features/coach/mine-puzzles";
import { completePools, startPools } from "./features/deals/fill-pool";
import { startMatchClock } from "./features/matches/clock";
import { createMatchFeeds } from "./features/matches/feeds";
import { createAuth } from "./features/players/auth";
import type { Auth } from "./features/players/auth-adapter";
import { startSolver } from "./features/solving/solver";
import { inReadersLanguage } from "./language";
import { createDailyBackups } from "./plumbing/backup/daily-backups";
import { claimDataFolder, type DataFolder, generatedSecret } from "./plumbing/database/data-folder";
import { openDatabase } from "./plumbing/database/database";
import { readDatabaseUrl } from "./plumbing/database/database-url";
import { startEmbeddedPostgres } from "./plumbing/database/embedded-postgres";
import { type Postgres, runningPostgres } from "./plumbing/database/postgres";
import { NO_SIGNALS, openSignals } from "./plumbing/database/signals";
import { frontDoor } from "./plumbing/http/front-door";
import { listen } from "./plumbing/http/listen";
import { createOrigins, servedOrigin } from "./plumbing/http/origins";
import { precompressed } from "./plumbing/http/precompressed";
import { packageRoot } from "./plumbing/installation";
import { createJobRunner } from "./plumbing/jobs";
import { createMailer, mailJob } from "./plumbing/mail";
import { createLog } from "./plumbing/monitoring/log";
import { createMetrics } from "./plumbing/monitoring/metrics";
import { createRateLimiter, NO_LIMITS } from "./plumbing/rate-limiter";
import { noteSecret } from "./plumbing/secret-check";
import type { Settings } from "./plumbing/settings";
import { BadSettingError, SetupError } from "./plumbing/setup-error";
import { featureJobs, GAME_KINDS, PLAYER_TABLES } from "./registry";
import { provideServices } from "./services";

const DATABASE_SILENCE_MS = 20_000;
const REFILL_DELAY_MS = 10_000;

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

interface Storage extends Pick<DataFolder, "secret" | "watchSecret"> {
  start(): Promise<Postgres>;
}

function claimStorage({ databaseUrl, dataDir, secret }: Settings, log: Logger, report: SiteOptions["report"]): Storage {
  const given = secret && { secret: () => secret, watchSecret() {} };
  if (databaseUrl) {
    if (!given)
      throw new BadSettingError("GOLF_SECRET is required with DATABASE_URL. Make one with `openssl rand -base64 32`.");
    const { url, notes } = readDatabaseUrl(databaseUrl);
    for (const note of notes) report(note);
    return { ...given, start: async () => runningPostgres(url) };
  }
  const folder = claimDataFolder(dataDir);
  if (!folder) {
    throw new SetupError(
      `the data folder ${dataDir} is already in use by another golf process. Stop that one, or set GOLF_DATA_DIR.`,
    );
  }
  return { ...(given || folder), start: () => startEmbeddedPostgres(folder, (line) => log.warn(line)) };
}

export async function startSite(settings: Settings, { dev, report }: SiteOptions): Promise<Site> {
  const log = createLog(settings.logLevel);
  const storage = claimStorage(settings, log, report);
  const listener = await listen(settings, health.ready.path);
  if (!settings.databaseUrl) report(`Opening the database in ${settings.dataDir}…`);
  // Next.js takes the `Upgrade` requests of the server that it is given, and answers none but its own in development.
  const httpServer = dev ? undefined : createServer();
  const pages = next({ dev, httpServer, dir: packageRoot, hostname: settings.host, port: listener.port });
  // A server across a network can fall silent. The embedded database cannot, and is slow only behind a backup.
  const asServer = settings.databaseUrl ? { silenceMs: DATABASE_SILENCE_MS, needsSessions: true } : {};
  const opening = storage.start().then((postgres) => openDatabase(postgres, asServer));
  const [{ db, pool, close: closeDatabase }] = await Promise.all([opening, pages.prepare()]);

  // pg-boss does not await the query that ends a job, so an outage at that moment would end the process.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "a background task failed"));
  const solver = startSolver();
  const origins = createOrigins(servedOrigin(settings.host, listener.port), settings.publicOrigin);
  const limiter = settings.rateLimit ? createRateLimiter(pool) : NO_LIMITS;
  const jobs = createJobRunner(pool, log);
  const mailer = settings.mail && createMailer(db, jobs);
  const backups = settings.backupDir
    ? createDailyBackups(pool, settings.backupDir, () => generatedSecret(settings))
    : null;
  const plumbing = { db, sql: pool, jobs, origins, limiter, mailer, backups, log };
  const secretNews = await noteSecret(db, storage.secret());
  if (secretNews) report(secretNews);
  const newAuth = (): Promise<Auth> =>
    createAuth({ ...plumbing, playerTables: PLAYER_TABLES, secret: storage.secret() });
  const signals = settings.databaseUrl ? openSignals(pool, log) : NO_SIGNALS;
  const matchFeeds = createMatchFeeds(plumbing, signals);
  const services = {
    ...plumbing,
    auth: await newAuth(),
    contact: settings.contact,
    solver,
    matchFeeds,
    kinds: GAME_KINDS,
    playerTables: PLAYER_TABLES,
  };
  // A backup may be restored under a running site, and bring its secret.
  storage.watchSecret(async () => (services.auth = await newAuth()));
  const plumbingJobs = [settings.mail && mailJob(plumbing, settings.mail), backups?.job].filter((job) => !!job);
  const allJobs = [...featureJobs(services), ...plumbingJobs];

  await startPools(services, settings.poolSize);
  await jobs.prepare(allJobs);
  const stopMatchClock = await startMatchClock(services);
  provideServices(services);
  const metrics = settings.metricsToken ? { ...createMetrics(pool), token: settings.metricsToken } : null;
  const secure = origins.site.startsWith("https:");
  const handler = precompressed(join(packageRoot, ".next"), inReadersLanguage(pages.getRequestHandler()));
  const operations = Object.values(OPERATIONS).flatMap((group) => Object.values(group));
  listener.serve(frontDoor({ ...settings, log, operations, metrics, secure, dev }, handler));

  // Upkeep comes last, since a backup can keep the embedded database for longer than a start would wait.
  jobs.start(allJobs);
  let stopping: Promise<void> | undefined;
  function fillPools(): void {
    completePools({ db, solver }, settings.poolSize, (rules) => log.info({ rules }, "pool filled"))
      .then(() => mineAhead({ db, solver }, settings.poolSize))
      .catch((error: unknown) => {
        if (stopping) return;
        log.error({ err: error }, "filling the pools failed, and will be tried again");
        setTimeout(fillPools, REFILL_DELAY_MS);
      });
  }
  fillPools();

  async function stop(): Promise<void> {
    log.info("stopping");
    await listener.drain();
    stopMatchClock();
    matchFeeds.close();
    await listener.close();
    await jobs.stop();
    await Promise.all([solver.close(), pages.close()]);
    signals.close();
    await closeDatabase();
  }
  return { url: origins.site, stop: () => (stopping ??= stop()) };
}
