import { once } from "node:events";
import { existsSync, readFileSync, statfsSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { threadFile } from "../installation";
import { causeOf, SetupError } from "../setup-error";
import type { DataFolder } from "./data-folder";
import { fatalError } from "./wire";

/** The major version of Postgres in PGlite, which alone can read its files. */
const MAJOR_VERSION = "19";
/** Room for one more file of the log, and a little over. */
const ROOM_NEEDED_BYTES = 20_000_000;
const RETRY_MS = 1000;
const DISK_FULL = "the disk is full";

interface Running {
  url: string;
  thread: Worker;
  ended: Promise<unknown>;
}

function isFull(path: string): boolean {
  const { bavail, bsize } = statfsSync(dirname(path));
  return bavail * bsize < ROOM_NEEDED_BYTES;
}

function refuseOtherVersion(path: string): void {
  const file = join(path, "PG_VERSION");
  const found = existsSync(file) ? readFileSync(file, "utf8").trim() : MAJOR_VERSION;
  if (found === MAJOR_VERSION) return;
  throw new SetupError(
    `the database in ${path} was made by Postgres ${found}, and this version of Golf Solitaire holds Postgres ${MAJOR_VERSION}. ` +
      "To move it, run `golf backup FILE` with the version that made it, rename that folder, and run `golf restore FILE` with this one. " +
      "Leave the file `secret` beside it where it is.",
  );
}

async function createDatabase(path: string): Promise<void> {
  await once(new Worker(threadFile("create-database"), { workerData: path }), "exit").catch((error: unknown) => {
    throw new SetupError(`cannot make the database in ${path}: ${isFull(path) ? DISK_FULL : causeOf(error)}.`);
  });
}

function startThread(path: string, warn: (line: string) => void, formerUrl?: string): Promise<Running> {
  const thread = new Worker(threadFile("embedded-postgres"), {
    workerData: { path, formerUrl },
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  return new Promise((resolve, reject) => {
    let cause = "Postgres stopped";
    thread.on("error", (error) => (cause = causeOf(error)));
    const ended = new Promise((end) => thread.once("exit", end));
    void ended.then(() =>
      reject(new SetupError(`cannot open the database in ${path}: ${isFull(path) ? DISK_FULL : cause}.`)),
    );
    thread.once("message", (url: string) => resolve({ url, thread: thread.on("message", warn), ended }));
  });
}

/** Stands in for the database, and tells each client why it is away. */
async function waitForRoom(path: string, url: string, signal: AbortSignal): Promise<void> {
  const standIn = createServer((socket) =>
    socket.on("error", () => socket.destroy()).once("data", () => socket.end(fatalError("53100", DISK_FULL))),
  );
  try {
    await once(standIn.listen(Number(new URL(url).port), "127.0.0.1"), "listening");
    while (isFull(path)) await sleep(RETRY_MS, null, { signal });
  } finally {
    standIn.close();
  }
}

/**
 * Runs PGlite in a thread: queries never block requests, and it cannot outlive the folder's lock. If it stops by itself,
 * as on a full disk, it is started again at the same address once there is room, and recovers from its log.
 */
export async function startEmbeddedPostgres(
  folder: DataFolder,
  warn: (line: string) => void,
): Promise<{ url: string; stop(): Promise<void> }> {
  const path = folder.databasePath;
  refuseOtherVersion(path);
  if (!existsSync(path)) await createDatabase(path);
  let running = await startThread(path, warn);
  const { url } = running;
  folder.publishDatabaseUrl(url);
  const stopping = new AbortController();
  const { signal } = stopping;
  signal.addEventListener("abort", () => running.thread.postMessage("stop"));

  async function restart(): Promise<void> {
    if (isFull(path)) {
      warn(`the database has stopped, because the disk that holds ${path} is full. It will start when there is room`);
      await waitForRoom(path, url, signal);
    } else warn("the database has stopped, and is being started again");
    running = await startThread(path, warn, url);
    if (signal.aborted) running.thread.postMessage("stop");
    else warn("the database is running again");
  }

  async function supervise(): Promise<void> {
    for (await running.ended; !signal.aborted; await running.ended) {
      await restart().catch(async (error: unknown) => {
        if (signal.aborted) return;
        warn(causeOf(error));
        await sleep(RETRY_MS);
      });
    }
  }
  const supervising = supervise();

  return {
    url,
    async stop() {
      stopping.abort();
      await supervising;
      folder.release();
    },
  };
}
