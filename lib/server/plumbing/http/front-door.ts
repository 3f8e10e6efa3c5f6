import { createHash, randomBytes, randomUUID, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Logger } from "pino";
import { ApiError } from "../../../api/errors";
import type { Operation } from "../../../api/operation";
import { currentRequestId } from "../monitoring/log";
import type { Metrics } from "../monitoring/metrics";
import { refuse } from "./failure";
import { isApiPath, type KnownRoute, routeMatcher } from "./match-route";
import { openToOtherSites } from "./other-sites";
import { forwardingReader, strayRedirector } from "./proxy";
import { API_POLICY, type Exposure, pagePolicy, securityHeaders } from "./security-headers";

interface FrontDoor extends Exposure {
  log: Logger;
  operations: Operation[];
  trustedProxies: string[];
  /** GOLF_URL. Without it the site goes by any name that reaches it. */
  publicOrigin: string | undefined;
  /** Null unless the operator has set a token for them. */
  metrics: (Metrics & { token: string }) | null;
}

const QUIET_ROUTES = ["file", "/api/health", "/api/health/ready"];

/** Words, deal numbers and dates. Any other part of a path may be a player's id, a token, or a link that is theirs to share. */
const PUBLIC_SEGMENT = /^([a-z.-]*|[\d-]{1,20})$/;

const withoutIds = (path: string): string =>
  path.startsWith("/_next/")
    ? path
    : path
        .replace(/(reset-password\/).*/, "$1…")
        .replace(/[^/]+/g, (segment) => (PUBLIC_SEGMENT.test(segment) ? segment : "…"));

function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

async function sendMetrics(
  metrics: Metrics & { token: string },
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const digest = (text = ""): Buffer => createHash("sha256").update(text).digest();
  if (!timingSafeEqual(digest(request.headers.authorization), digest(`Bearer ${metrics.token}`))) {
    const refusal = new ApiError("not_signed_in", "Send GOLF_METRICS_TOKEN as a bearer token.");
    return refuse(response, refusal, { "www-authenticate": "Bearer" });
  }
  const text = await metrics.read();
  response.writeHead(200, { "content-type": metrics.contentType, "cache-control": "no-store" }).end(text);
}

/** What every request passes before Next.js: an id, security headers, a log line, and the refusals that need no route. */
export function frontDoor(door: FrontDoor, handler: RequestListener): RequestListener {
  const { log, metrics, dev } = door;
  const matchRoute = routeMatcher(door.operations);
  const readForwarding = forwardingReader(door.trustedProxies, log);
  const redirectStray = door.publicOrigin ? strayRedirector(door.publicOrigin) : null;
  const fixedHeaders = securityHeaders(door);

  function record(
    { method = "" }: IncomingMessage,
    response: ServerResponse,
    path: string,
    route: KnownRoute,
    requestId: string,
  ): void {
    const started = performance.now();
    response.once("close", () => {
      const ms = performance.now() - started;
      // 499 is what proxies call a request that its sender gave up on.
      const status = response.headersSent ? response.statusCode : 499;
      metrics?.countRequest({ method, route: route.name, status }, ms / 1000);
      const level = status >= 500 ? "error" : QUIET_ROUTES.includes(route.name) ? "debug" : "info";
      log[level]({ requestId, method, path: withoutIds(path), status, ms: Math.round(ms * 10) / 10 }, "request");
    });
  }

  function setPolicy(request: IncomingMessage, response: ServerResponse, path: string): void {
    if (isApiPath(path)) return void response.setHeader("content-security-policy", API_POLICY);
    const nonce = randomBytes(16).toString("base64");
    const policy = pagePolicy(nonce, door);
    response.setHeader("content-security-policy", policy);
    // Next.js takes the nonce for its own scripts from the first, and the layout from the second.
    Object.assign(request.headers, { "content-security-policy": policy, "x-nonce": nonce });
  }

  return (request, response) => {
    const [path] = request.url!.split("?", 1);
    const route = matchRoute(path);
    const host = readForwarding(request);
    const requestId = randomUUID();
    response.setHeaders(fixedHeaders).setHeader("x-request-id", requestId);
    setPolicy(request, response, path);
    record(request, response, path, route, requestId);

    if (route.isOpen && openToOtherSites(request, response, route.methods!)) return;
    if (!isDecodable(path)) return refuse(response, new ApiError("bad_request", "The path holds a broken % escape."));
    // The development overlay posts to routes of its own.
    if (route.methods && !route.methods.includes(request.method!) && !(dev && !isApiPath(path))) {
      const allow = route.methods.join(", ");
      return refuse(response, new ApiError("wrong_method", `This address takes ${allow}.`), { allow });
    }
    if (metrics && path === "/metrics") return void sendMetrics(metrics, request, response);
    const location = route.name === "page" && redirectStray?.(request, host);
    // Never permanent: a browser that remembered it could not be let out of a loop.
    if (location) return void response.writeHead(307, { location, "cache-control": "no-store" }).end();
    currentRequestId.run(requestId, handler, request, response);
  };
}
