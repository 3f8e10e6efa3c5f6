// PGlite on a folder, made to keep what it has acknowledged and to stop when it cannot.
import { existsSync, fsyncSync, renameSync, rmSync } from "node:fs";
import { open, readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";

type ModuleOptions = Parameters<NodeFS["init"]>[1];

interface Emscripten {
  NODEFS: {
    stream_ops: { fsync?(stream: { nfd: number }): void };
    tryFSOperation(operation: () => void): void;
  };
}

const START_PARAMS = [
  // `-F` turns syncing off, and the default way to sync the log does nothing in WebAssembly.
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...["fsync=on", "wal_sync_method=fsync", "min_wal_size=32MB", "max_wal_size=48MB"].flatMap((set) => ["-c", set]),
];

function addSyncing(module: unknown): void {
  const { NODEFS } = module as Emscripten;
  NODEFS.stream_ops.fsync = ({ nfd }) => NODEFS.tryFSOperation(() => fsyncSync(nfd));
}

class SyncedFolder extends NodeFS {
  constructor(
    path: string,
    private readonly onPanic: () => void,
  ) {
    super(path);
  }

  override init(backend: PGlite, options: ModuleOptions): ReturnType<NodeFS["init"]> {
    return super.init(backend, { ...options, onAbort: this.onPanic, preRun: [...(options.preRun ?? []), addSyncing] });
  }
}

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
  await (await PGlite.create(draft)).close();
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

/** Postgres panics when it cannot write its log. PGlite would then loop for ever, so `onPanic` must end the thread. */
export async function openBackend(path: string, onPanic: () => never): Promise<PGlite> {
  if (!existsSync(path)) await createDatabase(path);
  return PGlite.create({ fs: new SyncedFolder(path, onPanic), startParams: START_PARAMS });
}
