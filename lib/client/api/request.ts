import type { AnswerOf, Endpoint, InputOf } from "../../api/endpoints";
import { PLAYER_HEADER } from "../../api/limits";
import { Observable } from "../observable";
import { browserStorage } from "../storage";

/** Stored from a sign-out until the server has heard of it: only the server can end the session and clear its cookie. */
export const LEAVING_KEY = "leaving";
const SIGN_OUT = "/api/auth/sign-out";
const TIMEOUT_MS = 15_000;
/** Browsers refuse to keep a larger request alive past its page. */
const KEEPALIVE_BYTES = 16_000;
/** The Date header counts whole seconds and arrives late, so a smaller gap says nothing about the clocks. */
const CLOCK_TOLERANCE_MS = 10_000;

/** A failed request. Its status is 0 if no usable answer came, and its message is the API's own English. */
export class RequestError extends Error {
  constructor(
    readonly status: number,
    readonly code: string = "",
    readonly details: { message?: string; endpoint?: Endpoint; retryAfter?: number; index?: number } = {},
  ) {
    super(details.message ?? code);
  }
}

export const hasStatus = (error: unknown, ...statuses: number[]): error is RequestError =>
  error instanceof RequestError && statuses.includes(error.status);

let clockLead = 0;

/** A time of the server's, as this device's clock would have read it. */
export const onLocalClock = (serverTime: string): number => Date.parse(serverTime) + clockLead;

/** The endpoint that last answered, for whatever shows data that it may have changed. */
export const lastAnswered: Observable<Endpoint | null> = new Observable<Endpoint | null>(null);

interface AnyInput {
  params?: Record<string, string>;
  query?: Record<string, string | undefined>;
  body?: unknown;
  as?: string;
}

function addressOf(path: string, { params = {}, query = {} }: AnyInput): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value !== undefined) search.set(name, value);
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(params[name]));
  return String(search) ? `${filled}?${search}` : filled;
}

/** With `as`, a request is refused unless the cookie is that player's. */
export type Requester = <Name extends Endpoint>(
  endpoint: Name,
  input: InputOf<Name> & { as?: string },
  timeoutMs?: number,
) => Promise<AnswerOf<Name>>;

async function requestOver<Name extends Endpoint>(
  send: typeof fetch,
  endpoint: Name,
  parts: AnyInput,
  timeoutMs = TIMEOUT_MS,
): Promise<AnswerOf<Name>> {
  const [method, path] = endpoint.split(" ");
  const body = parts.body === undefined ? "" : JSON.stringify(parts.body);
  let response: Response;
  let answer;
  try {
    response = await send(addressOf(path, parts), {
      method,
      // The Date of an answer from the cache would pass for the server's clock.
      cache: "no-cache",
      ...(body && { body }),
      headers: { ...(body && { "content-type": "application/json" }), ...(parts.as && { [PLAYER_HEADER]: parts.as }) },
      keepalive: (method === "PUT" || path === SIGN_OUT) && body.length < KEEPALIVE_BYTES,
      signal: AbortSignal.timeout(timeoutMs),
    });
    answer = await response.json();
  } catch {
    throw new RequestError(0);
  }

  const lead = Date.now() - Date.parse(response.headers.get("date") ?? "");
  clockLead = Math.abs(lead) > CLOCK_TOLERANCE_MS ? lead : 0;
  lastAnswered.set(endpoint);
  if (response.ok) return answer;
  // better-auth's failures are not wrapped in `error`.
  const { message, code, index } = answer?.error ?? answer ?? {};
  const retryAfter = Number(response.headers.get("retry-after")) || undefined;
  throw new RequestError(response.status, code, { message, endpoint, retryAfter, index });
}

export const requester =
  (send: typeof fetch): Requester =>
  (endpoint, input, timeoutMs) =>
    requestOver(send, endpoint, input, timeoutMs);

export const request = requester((address, init) =>
  fetch(address, {
    ...init,
    // The page's language, which `?lang=` may have set, is that of any mail that the request causes.
    headers: { ...init!.headers, "accept-language": globalThis.document?.documentElement.lang },
    // A cookie that is still to be cleared must not show the next person at the device the last one's pages.
    ...(address !== SIGN_OUT && !!browserStorage.read(LEAVING_KEY) && { credentials: "omit" }),
  }),
);
