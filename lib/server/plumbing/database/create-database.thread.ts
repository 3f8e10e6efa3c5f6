// A thread of its own, because making a database takes hundreds of megabytes, which only a thread's end gives back.
import { renameSync, rmSync } from "node:fs";
import { open, readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";

/** Windows cannot sync a folder. */
async function sync(path: string, isFolder: boolean): Promise<void> {
  if (isFolder && process.platform === "win32") return;
  const handle = await open(path, isFolder ? "r" : "r+");
  await handle.sync().finally(() => handle.close());
}

/** Made aside and then moved, so that an interrupted first start leaves no half-made database. */
async function createDatabase(path: string): Promise<void> {
  const draft = `${path}.new`;
  rmSync(draft, { recursive: true, force: true });
  const backend = await PGlite.create(draft);
  await backend.close();
  const entries = await readdir(draft, { recursive: true, withFileTypes: true });
  // A few at a time, within the limit on open files.
  while (entries.length > 0)
    await Promise.all(
      entries.splice(0, 32).map((entry) => sync(join(entry.parentPath, entry.name), entry.isDirectory())),
    );
  await sync(draft, true);
  renameSync(draft, path);
  await sync(dirname(path), true);
}

await createDatabase(workerData as string);
process.exit(0);
