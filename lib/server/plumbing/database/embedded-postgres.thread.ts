import { parentPort, workerData } from "node:worker_threads";
import { causeOf } from "../setup-error";
import { openBackend } from "./backend";
import { openGate } from "./gate";
import { startUpkeep } from "./upkeep";

const { path, formerUrl } = workerData as { path: string; formerUrl?: string };

// In a thread, `process.exit` ends only the thread.
const backend = await openBackend(path, () => process.exit(1));
const gate = await openGate(backend, undefined, formerUrl);
// The first message is the address, and any later one is a warning.
parentPort?.postMessage(gate.url);
const stopUpkeep = startUpkeep(gate, (error) =>
  parentPort?.postMessage(`the database's upkeep failed: ${causeOf(error)}`),
);

parentPort?.once("message", async () => {
  await gate.close();
  await stopUpkeep();
  await backend.close();
  process.exit(0);
});
