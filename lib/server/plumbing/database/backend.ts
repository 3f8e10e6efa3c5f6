// PGlite on a folder, made to keep what it has acknowledged and to stop when it cannot.
import { fsyncSync } from "node:fs";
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
  // The operating system keeps the files in memory too, and gives that back when it is wanted.
  ...["-c", "shared_buffers=16MB"],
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

/** Postgres panics when it cannot write its log. PGlite would then loop for ever, so `onPanic` must end the thread. */
export function openBackend(path: string, onPanic: () => never): Promise<PGlite> {
  return PGlite.create({ fs: new SyncedFolder(path, onPanic), startParams: START_PARAMS });
}
