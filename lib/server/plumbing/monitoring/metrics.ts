import type { Pool } from "pg";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

/** This process's own figures. Reading them needs no database, so they can be had during an outage. */
export interface Metrics {
  readonly contentType: string;
  countRequest(labels: { method: string; route: string; status: number }, seconds: number): void;
  read(): Promise<string>;
}

export function createMetrics(pool: Pool): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const requests = new Histogram({
    name: "golf_http_request_duration_seconds",
    help: "Time taken to answer requests.",
    labelNames: ["method", "route", "status"],
    buckets: [0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers,
  });
  new Gauge({
    name: "golf_database_connections",
    help: "Connections that are busy or idle, and queries waiting for one.",
    labelNames: ["state"],
    registers,
    collect() {
      this.set({ state: "busy" }, pool.totalCount - pool.idleCount);
      this.set({ state: "idle" }, pool.idleCount);
      this.set({ state: "waiting" }, pool.waitingCount);
    },
  });
  return {
    contentType: registry.contentType,
    countRequest: (labels, seconds) => requests.observe(labels, seconds),
    read: () => registry.metrics(),
  };
}
