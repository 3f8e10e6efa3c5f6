// Use cases called in this process, where the clock can be set.
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pino from "pino";
import { afterAll, afterEach, beforeAll, inject, vi } from "vitest";
import { readDaily } from "@/lib/server/features/daily/daily-deal";
import { readLeaderboard } from "@/lib/server/features/daily/leaderboard";
import { absorbGuest } from "@/lib/server/features/players/player-data";
import { startSolver } from "@/lib/server/features/solving/solver";
import { NO_LIMITS } from "@/lib/server/plumbing/rate-limiter";
import { GAME_KINDS, PLAYER_TABLES } from "@/lib/server/registry";
import type { Services } from "@/lib/server/services";
import { bestRoute, losingLine } from "./routes";
import { copyEmbedded } from "./templates";
import { openTestDatabase, saveBody } from "./use-cases";

export const setClock = (time: string) => vi.useFakeTimers({ toFake: ["Date"], now: new Date(time) });

/** Services on a new database, for the enclosing `describe`. They are there once the tests begin. */
export function suiteServices(kind: string) {
  const services = {
    kinds: GAME_KINDS,
    playerTables: PLAYER_TABLES,
    limiter: NO_LIMITS,
    log: pino({ level: "error" }),
  } as Services;
  let database: Awaited<ReturnType<typeof openTestDatabase>>;
  let folder: string;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "golf-data-"));
    if (kind === "embedded") copyEmbedded("empty", folder);
    database = await openTestDatabase(kind === "embedded" ? undefined : inject("postgresUrl"), folder);
    Object.assign(services, { db: database.db, sql: database.pool, solver: startSolver() });
  });
  afterEach(() => void vi.useRealTimers());
  afterAll(async () => {
    await services.solver.close().then(database.close);
    rmSync(folder, { recursive: true });
  });
  return services;
}

export const absorb = (services: Services, guest: { id: string }, player: { id: string }) =>
  absorbGuest(services, { guestId: guest.id, playerId: player.id, sessionId: "none", keepDevices: false });

/** Sets the clock to noon on a date, and gives ways to play its Wrap daily. */
export async function dailyOn(services: Services, date: string) {
  setClock(`${date}T12:00Z`);
  const { deal } = await readDaily(services, "wrap", date);
  return {
    best: deal.best,
    win: bestRoute(deal),
    loss: losingLine(deal),
    save: (player, lines: string | string[], id = randomUUID()) =>
      saveBody(services.db, player, id, { ...deal, lines: [lines].flat(), daily: date }),
    board: (player = null) => readLeaderboard(services, player, "wrap", date),
  };
}
