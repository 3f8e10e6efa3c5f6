import { z } from "zod";
import type { Operation } from "./operation";

const response = z.object({ status: z.literal("ok") });

export const health = {
  alive: { method: "get", path: "/api/health", summary: "Answer without touching the database", response },
  ready: {
    method: "get",
    path: "/api/health/ready",
    summary: "Say whether deals can be served",
    failures: ["unavailable"],
    response,
  },
} as const satisfies Record<string, Operation>;
