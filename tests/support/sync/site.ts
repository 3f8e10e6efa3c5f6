// The site's real routes for players and games, called in this process.
import pino from "pino";
import * as authRoute from "@/app/api/auth/[...path]/route";
import * as redeem from "@/app/api/device-links/redeem/route";
import * as links from "@/app/api/device-links/route";
import * as game from "@/app/api/games/[id]/route";
import * as games from "@/app/api/games/route";
import * as email from "@/app/api/me/email/route";
import * as me from "@/app/api/me/route";
import * as standing from "@/app/api/me/standing/route";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { createAuth } from "@/lib/server/features/players/auth";
import { createOrigins } from "@/lib/server/plumbing/http/origins";
import { NO_LIMITS } from "@/lib/server/plumbing/rate-limiter";
import { GAME_KINDS, PLAYER_TABLES } from "@/lib/server/registry";
import { provideServices, type Services } from "@/lib/server/services";

export const ORIGIN = "http://127.0.0.1:3000";

export const dealOf = (number: number) => ({
  rules: "wrap" as const,
  layout: formatLayout(dealLayout(BigInt(number))),
  number: String(number),
  facts: { best: 0, grade: "medium" as const },
});

/** Deal 1 is stored as this date's daily. */
export const DAILY_DATE = "2025-01-01";

const ROUTES = {
  "/api/device-links": links,
  "/api/device-links/redeem": redeem,
  "/api/games": games,
  "/api/me": me,
  "/api/me/email": email,
  "/api/me/standing": standing,
};

export async function openSite({ db, sql, solver }: Pick<Services, "db" | "sql" | "solver">) {
  const plumbing = {
    db,
    sql,
    origins: createOrigins(ORIGIN, ORIGIN),
    log: pino({ level: "silent" }),
    limiter: NO_LIMITS,
    mailer: null,
    playerTables: PLAYER_TABLES,
  };
  // Passwords are kept as they are, since scrypt would cost more than all the rest.
  const hashing = { hash: async (password) => password, verify: async ({ hash, password }) => hash === password };
  const auth = await createAuth({ ...plumbing, hashing, secret: "a-secret-for-tests-7Qm2xV9kLp4Zr8Tn1Bw6" });
  const services = { ...plumbing, auth, solver, kinds: GAME_KINDS } as Services;
  provideServices(services);
  const { rules, layout } = dealOf(1);
  const facts = { best: 0, difficulty: "medium" as const };
  await db.daily.create({ data: { rules, layout, ...facts, date: new Date(DAILY_DATE), caddieScore: 0 } });
  return services;
}

export interface Call {
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: string;
}

export async function serve({ method, path, headers, body }: Call) {
  const [pathname] = path.split("?");
  const route = ROUTES[pathname] ?? (pathname.startsWith("/api/auth/") ? authRoute : game);
  const request = new Request(ORIGIN + path, {
    method,
    headers: { origin: ORIGIN, "x-forwarded-for": "127.0.0.1", ...headers },
    body,
  });
  const response: Response = await route[method](request, { params: { id: pathname.split("/").at(-1) } });
  return { status: response.status, setCookies: response.headers.getSetCookie(), body: await response.json() };
}

export type Answer = Awaited<ReturnType<typeof serve>>;
