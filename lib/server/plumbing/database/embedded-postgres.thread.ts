import { existsSync, renameSync, rmSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";
import { openGate } from "./gate";

const path = workerData as string;

if (!existsSync(path)) {
  // Made aside and then moved, so that an interrupted first start leaves no half-made database.
  const draft = `${path}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, path);
}

const backend = await PGlite.create(path);
const gate = await openGate(backend);
parentPort?.postMessage(gate.url);

parentPort?.once("message", async () => {
  await gate.close();
  await backend.close();
  parentPort?.postMessage("stopped");
});
