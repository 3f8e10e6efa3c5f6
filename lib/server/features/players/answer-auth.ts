import { z } from "zod";
import { ApiError, ERROR_STATUSES } from "../../../api/errors";
import { explainFailure, failureResponse } from "../../plumbing/http/failure";
import { parseInput, parseJson, readBody } from "../../plumbing/http/read-input";
import type { Plumbing } from "../../plumbing/plumbing";
import { enforce, type Use } from "../../plumbing/rate-limiter";
import { accountStorage, knownBrowserGuess, passwordGuess, signIn } from "./allowances";
import { addressOf, type Auth } from "./auth-adapter";
import { type AuthRoute, authRouteAt } from "./auth-routes";
import { identifyPlayer } from "./identify";
import { markBrowser, markOf } from "./known-browsers";
import { noteSeen } from "./lost-guests";

type Answering = Pick<Plumbing, "db" | "sql" | "origins" | "limiter" | "log"> & { auth: Auth };
type Fields = Record<string, unknown>;

/** Postgres cannot hold NUL. This finds it as JSON writes it. */
const NUL = /(?<!\\)(\\\\)*\\u0000/;
const WRONG_PASSWORD = ["INVALID_EMAIL_OR_PASSWORD", "INVALID_PASSWORD"];
/** What better-auth calls the refusals that are also made here. */
const CODES: Partial<Record<string, string>> = { bad_request: "VALIDATION_ERROR", rate_limited: "TOO_MANY_REQUESTS" };

function checked(shape: z.ZodRawShape = {}, input: unknown): Fields {
  const fields = parseInput(z.object(shape), input) as Fields;
  if (NUL.test(JSON.stringify(fields))) throw new ApiError("bad_request", "Text cannot hold NUL.");
  return fields;
}

/** The fields that the route takes, and a body of those alone, in the form that it came in. */
async function readFields(route: AuthRoute, request: Request): Promise<{ fields: Fields; body: string | null }> {
  const { href, searchParams } = new URL(request.url);
  if (href.includes("%00")) throw new ApiError("bad_request", "Text cannot hold NUL.");
  const names = [...searchParams.keys()];
  if (new Set(names).size < names.length) throw new ApiError("bad_request", "The query repeats a name.");
  checked(route.query, Object.fromEntries(searchParams));

  const bytes = await readBody(request);
  if (bytes.length === 0) return { fields: {}, body: null };
  if (!/^application\/x-www-form-urlencoded/i.test(request.headers.get("content-type") ?? "")) {
    const given = parseJson(bytes);
    // Some clients write no body as null.
    const fields = checked(route.body, route.body ? given : (given ?? {}));
    return { fields, body: JSON.stringify(fields) };
  }
  const fields = checked(route.body, Object.fromEntries(new URLSearchParams(bytes.toString())));
  const given = Object.entries(fields).filter((field): field is [string, string] => typeof field[1] === "string");
  return { fields, body: new URLSearchParams(given).toString() };
}

/** An address with no account is counted like any other, so that a refusal shows nothing about it. */
async function guessesIn(answering: Answering, route: AuthRoute, request: Request, { email }: Fields): Promise<Use[]> {
  const { db, auth } = answering;
  const address = addressOf(request);
  if (route.triesPassword === "by cookie") {
    const player = await identifyPlayer(answering, request.headers, new Headers());
    return player ? passwordGuess(auth.keyedHash(player.id), address, false) : [];
  }
  if (!route.triesPassword || typeof email !== "string") return [];
  const account = auth.keyedHash(email.toLowerCase());
  const user = await db.user.findUnique({ where: { email: email.toLowerCase() }, select: { id: true } });
  const mark = user && markOf(auth, request.headers, user.id);
  if (mark) return knownBrowserGuess(account, auth.keyedHash(mark));
  const session = await db.session.findFirst({
    where: { userId: user?.id ?? "", ipAddress: address },
    select: { id: true },
  });
  return passwordGuess(account, address, session !== null);
}

async function answer(answering: Answering, request: Request): Promise<Response> {
  const { auth, origins, limiter } = answering;
  const { url, method } = request;
  const route = authRouteAt(new URL(url).pathname);
  if (!route) throw new ApiError("not_found", "There is no such route.");
  const { fields, body } = await readFields(route, request);

  const headers = new Headers(request.headers);
  // A browser always says where a POST comes from. Other programs need not, as on every other route.
  if (!["origin", "referer", "sec-fetch-site"].some((name) => headers.has(name))) headers.set("origin", origins.site);

  // Both are counted beforehand, so that racing requests cannot slip past, and the one that does not apply is taken back.
  const address = addressOf(request);
  const ifWrong = await guessesIn(answering, route, request, fields);
  const ifDone = [
    ...(route.triesPassword ? [signIn(address)] : []),
    ...(route.stores ? [accountStorage(address, 1 + Math.floor((body?.length ?? 0) / 1000))] : []),
  ];
  await enforce(limiter, ...ifWrong, ...ifDone);
  await noteSeen(answering, auth.sessionToken(headers));
  const response = await auth.handle(new Request(url, { method, headers, body }));
  if (response.status >= 500) throw new Error(`better-auth answered ${response.status}: ${await response.text()}`);
  const outcome = await response
    .clone()
    .json()
    .catch(() => null);
  await limiter.refund(...(WRONG_PASSWORD.includes(outcome?.code) ? [] : ifWrong), ...(response.ok ? [] : ifDone));
  if (outcome?.user?.isAnonymous === false) markBrowser(answering, request.headers, response.headers, outcome.user.id);
  // better-auth leaves most answers open to caches, lists of sessions among them.
  response.headers.set("cache-control", "no-store");
  return response;
}

/** Hands a request to better-auth, with the same limits and the same answer to an outage as every other route. */
export async function answerAuth(answering: Answering, request: Request): Promise<Response> {
  try {
    return await answer(answering, request);
  } catch (error) {
    const failure = await explainFailure(answering, error);
    const response = failureResponse(failure);
    const code = CODES[failure.code];
    if (!code) return response;
    // better-auth's clients read its shape, and the site's own pages read `error`.
    const body = { code, message: failure.message, ...(await response.json()) };
    return Response.json(body, { status: ERROR_STATUSES[failure.code], headers: response.headers });
  }
}
