import { randomInt, randomUUID } from "node:crypto";
import { request } from "node:http";
import autocannon from "autocannon";
import { cookieOf, deal, gameId, unfinishedLine, winningLine, type World } from "./world";

export interface Call {
  method?: "GET" | "POST" | "PUT";
  path: string;
  cookie?: string;
  body?: object;
}

const CONNECTIONS = 16;

/** Makers of requests, each to a random player and game. */
export function callsOn({ site, games, players }: World) {
  const saves = new Map<number, number>();
  const anyone = () => cookieOf(site, randomInt(players));
  return {
    health: (): Call => ({ path: "/api/health" }),
    deal: (): Call => ({ path: "/api/deals/random?rules=wrap" }),
    verify: (): Call => ({ method: "POST", path: "/api/verify", body: { ...deal, moves: winningLine } }),
    /** Always adds a move, so that every one is a write. */
    save(): Call {
      const game = randomInt(games);
      saves.set(game, (saves.get(game) ?? 0) + 1);
      const body = { ...deal, lines: [unfinishedLine + "h".repeat(saves.get(game)!)], elapsedMs: 70_000 };
      return { method: "PUT", path: `/api/games/${gameId(game)}`, cookie: cookieOf(site, game % players), body };
    },
    firstSave: (): Call => ({
      method: "PUT",
      path: `/api/games/${randomUUID()}`,
      cookie: anyone(),
      body: { ...deal, lines: ["d"] },
    }),
    page: (): Call => ({ path: "/" }),
    session: (): Call => ({ path: "/api/auth/get-session", cookie: anyone() }),
    guest: (): Call => ({ method: "POST", path: "/api/auth/sign-in/anonymous", body: {} }),
    list: (): Call => ({ path: "/api/games", cookie: anyone() }),
    stats: (): Call => ({ path: "/api/me/stats?rules=wrap", cookie: anyone() }),
    leaderboard: (): Call => ({ path: "/api/daily/leaderboard?rules=wrap", cookie: anyone() }),
    solve: (): Call => ({ method: "POST", path: "/api/solve", body: deal }),
  };
}

/** Sends requests as fast as they are answered. Anything but a success counts as an error. */
export async function fire(url: string, next: () => Call, seconds: number) {
  const started = performance.now();
  const result = await autocannon({
    url,
    connections: CONNECTIONS,
    duration: seconds,
    sampleInt: 100,
    requests: [
      {
        setupRequest(request) {
          const { method = "GET", path, cookie, body } = next();
          const headers = {
            origin: url,
            ...(cookie && { cookie }),
            ...(body && { "content-type": "application/json" }),
          };
          return { ...request, method, path, headers, body: body && JSON.stringify(body) };
        },
      },
    ],
  });
  const answered = result["2xx"];
  return {
    answered,
    errors: result.errors + result.non2xx,
    perSecond: (1000 * answered) / (performance.now() - started),
  };
}

/** Sends one request and throws its answer away as it comes. The status is 0 if the answer broke off. */
export function send(url: string, { method = "GET", path, cookie = "", body }: Call) {
  const bytes = body && Buffer.from(JSON.stringify(body));
  const headers = { origin: url, cookie, "content-type": "application/json" };
  const started = performance.now();
  return new Promise<{ status: number; ms: number }>((resolve) => {
    const end = (status: number) => resolve({ status, ms: performance.now() - started });
    request(url + path, { method, headers }, (response) =>
      response.resume().on("close", () => end(response.complete ? response.statusCode! : 0)),
    )
      .on("error", () => end(0))
      .end(bytes);
  });
}
