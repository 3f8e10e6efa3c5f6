import type { z } from "zod";
import { ApiError, isApiError } from "../api/errors";
import { PLAYER_HEADER } from "../api/limits";
import type { Operation } from "../api/operation";
import { requireAdmin } from "./features/admin/role";
import { addressOf } from "./features/players/auth-adapter";
import { identifyPlayer, isDeleted, notSignedIn, type Player } from "./features/players/identify";
import { outageBehind } from "./plumbing/database/outage";
import { cachedAnswer } from "./plumbing/http/cached-answer";
import { eventStream, type Feed } from "./plumbing/http/event-stream";
import { explainFailure, failureResponse } from "./plumbing/http/failure";
import { jsonAnswer, type Streamable } from "./plumbing/http/json-answer";
import { parseInput, parseJson, readBody } from "./plumbing/http/read-input";
import { getServices, type Services } from "./services";

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

interface Call<Op extends Operation> {
  services: Services;
  request: Request;
  /** Headers to send with the answer. */
  headers: Headers;
  /** The caller's IP address or, for IPv6, its /64: one subscriber can use any address in that. */
  address: string;
  player: Op extends { access: "player" | "admin" } ? Player : Player | null;
  params: Parsed<Op["params"]>;
  query: Parsed<Op["query"]>;
  body: Parsed<Op["body"]>;
}

type Answer<Op extends Operation> = Op extends { events: true }
  ? Feed<z.input<Op["response"]>>
  : Streamable<z.input<Op["response"]>>;
type RouteHandler = (request: Request, context: { params: Promise<object> }) => Promise<Response>;

/** Programs other than browsers send no Origin, and carry no cookie by accident. */
export function isForeign({ origins }: Services, { headers }: Request): boolean {
  const origin = headers.get("origin");
  return origin !== null && !origins.trusted(headers).includes(origin);
}

function refuseForeignOrigin(services: Services, request: Request): void {
  if (!isForeign(services, request)) return;
  throw new ApiError("foreign_origin", "This request came from another site. If the site has moved, set GOLF_URL.");
}

/** Makes a Next.js route handler that checks a request against its operation, and answers failures in one shape. */
export function route<Op extends Operation>(
  operation: Op,
  handle: (call: Call<Op>) => Answer<Op> | Promise<Answer<Op>>,
): RouteHandler {
  const { access, params, query, body, status, events, cached } = operation;
  return async (request, context) => {
    const services = getServices();
    const headers = new Headers({ "cache-control": "no-store" });
    let player: Player | null = null;
    try {
      if (access) refuseForeignOrigin(services, request);
      if (access) player = await identifyPlayer(services, request.headers, headers);
      if (!player && access && access !== "optional") throw notSignedIn();
      if (access && (request.headers.get(PLAYER_HEADER) ?? player?.id) !== player?.id) throw notSignedIn();
      // Each use case checks too. This keeps others from learning anything by the way their input is refused.
      if (access === "admin") await requireAdmin(services.db, player!);
      const address = addressOf(request);
      // An address may be a classroom, so its players and their kinds of request also take turns.
      const solver = services.solver.as("request", [address, player?.id ?? "", operation.path]);
      const call = {
        services: { ...services, solver },
        request,
        headers,
        address,
        player,
        params: params && parseInput(params, await context.params),
        query: query && parseInput(query, Object.fromEntries(new URL(request.url).searchParams)),
        body: body && parseInput(body, parseJson(await readBody(request))),
      };
      const answer = await handle(call as Call<Op>);
      if (cached === "always" || (cached === "by date" && "date" in Object(call.query)))
        return cachedAnswer(answer, request);
      return events ? eventStream(answer as Feed<unknown>, headers) : await jsonAnswer(answer, { headers, status });
    } catch (error) {
      // A player who is deleted in mid-request can break it in many ways, which all mean one thing.
      const deleted = player && !isApiError(error) && !outageBehind(error) && (await isDeleted(services, player));
      const response = failureResponse(deleted ? notSignedIn() : await explainFailure(services, error));
      for (const cookie of headers.getSetCookie()) response.headers.append("set-cookie", cookie);
      return response;
    }
  };
}
