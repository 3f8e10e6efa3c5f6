// What the package exports as golf-solitaire/client.
import { type Requester, requester } from "./request";

export type { AnswerOf, Endpoint, InputOf } from "../../api/endpoints";
export { RequestError } from "./request";

export interface Client {
  /** Calls a route by its method and path, such as `GET /api/deals/{number}`. A failure throws a `RequestError`. */
  request: Requester;
}

/** A client for the site at `url`. Outside a browser it keeps its own cookies, so each client is one player. */
export function createClient(url: string | URL, options: { fetch?: typeof fetch } = {}): Client {
  const { origin } = new URL(url);
  const { fetch: send = fetch } = options;
  const cookies = new Map<string, string>();

  async function withCookies(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = new Headers(init.headers);
    // Browsers show no Set-Cookie, so they never get here. Signing in and out wants an Origin with any cookie.
    if (cookies.size > 0) {
      headers.set("cookie", [...cookies.values()].join("; "));
      headers.set("origin", origin);
    }
    const response = await send(origin + path, { ...init, headers });
    for (const header of response.headers.getSetCookie?.() ?? []) {
      const [pair] = header.split(";");
      const [name, value] = pair.split("=");
      if (value) cookies.set(name, pair);
      else cookies.delete(name);
    }
    return response;
  }
  return { request: requester((path, init) => withCookies(String(path), init)) };
}
