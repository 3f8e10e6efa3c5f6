import { parentPort } from "node:worker_threads";
import { type Batch, tallyBatch } from "../research/tally";

parentPort?.on("message", (batch: Batch) => parentPort?.postMessage(tallyBatch(batch)));
