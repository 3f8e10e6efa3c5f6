import { randomBytes } from "node:crypto";
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  watch,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";
import type { Settings } from "../settings";
import { causeOf, SetupError } from "../setup-error";

const OWNER_ONLY = 0o600;
const SECRET_FILE = "secret";

/** A data folder that this process alone holds. */
export interface DataFolder {
  readonly databasePath: string;
  /** The secret that signs cookies, made at first use. */
  secret(): string;
  /** Calls back when a restore may have replaced it. */
  watchSecret(onChange: () => void): void;
  /** Tells commands how to reach the database while this process runs it. */
  publishDatabaseUrl(url: string): void;
  release(): void;
}

export const databasePathIn = (path: string): string => join(path, "postgres");
const urlFile = (path: string): string => join(path, "database-url");

function writePrivately(file: string, text: string): void {
  try {
    writeFileSync(`${file}.new`, text, { mode: OWNER_ONLY, flush: true });
    renameSync(`${file}.new`, file);
  } catch (error) {
    throw new SetupError(`cannot write ${file}: ${causeOf(error)}.`);
  }
}

export function storedSecret(path: string): string | undefined {
  const file = join(path, SECRET_FILE);
  return existsSync(file) ? readFileSync(file, "utf8").trim() : undefined;
}

export const storeSecret = (path: string, secret: string): void => writePrivately(join(path, SECRET_FILE), secret);

/** The secret that the site made for itself, unless it runs on one that the operator gave it. */
export const generatedSecret = ({ secret, databaseUrl, dataDir }: Settings): string | undefined =>
  secret || databaseUrl ? undefined : storedSecret(dataDir);

function openLockFile(path: string): number {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    return openSync(join(path, "lock"), "a+", OWNER_ONLY);
  } catch (error) {
    throw new SetupError(`cannot use the data folder ${path} (GOLF_DATA_DIR): ${causeOf(error)}`);
  }
}

/**
 * Takes the folder, or gives null if another process has it. Two processes on one embedded database lose rows.
 * The operating system holds the lock, so a crash leaves none behind.
 */
export function claimDataFolder(path: string): DataFolder | null {
  const lock = openLockFile(path);
  if (!tryLock(lock)) {
    closeSync(lock);
    return null;
  }
  rmSync(urlFile(path), { force: true });

  return {
    databasePath: databasePathIn(path),
    secret() {
      if (!storedSecret(path)) storeSecret(path, randomBytes(32).toString("base64url"));
      return storedSecret(path)!;
    },
    watchSecret: (onChange) => void watch(path, { persistent: false }, (_, name) => name === SECRET_FILE && onChange()),
    publishDatabaseUrl: (url) => writePrivately(urlFile(path), url),
    release() {
      rmSync(urlFile(path), { force: true });
      closeSync(lock);
    },
  };
}

/** The address that the folder's holder has published, if it has yet. */
export function publishedDatabaseUrl(path: string): string | null {
  return existsSync(urlFile(path)) ? readFileSync(urlFile(path), "utf8") : null;
}
