// CORS. The wildcard makes browsers refuse any request that carries credentials, and lets one cached copy serve all.
import type { IncomingMessage, ServerResponse } from "node:http";

const ANY_ORIGIN = new Map([
  ["access-control-allow-origin", "*"],
  ["access-control-expose-headers", "ETag, Retry-After, X-Request-Id"],
]);

/** Lets any site read the answer to come. Gives true if the request was a preflight, which is then answered. */
export function openToOtherSites(
  { method, headers }: IncomingMessage,
  response: ServerResponse,
  methods: string[],
): boolean {
  response.setHeaders(ANY_ORIGIN);
  if (method !== "OPTIONS" || !(headers.origin ?? headers["access-control-request-method"])) return false;
  response
    .writeHead(204, {
      "access-control-allow-methods": methods.join(", "),
      "access-control-allow-headers": "content-type, if-none-match, *",
      "access-control-max-age": "86400",
    })
    .end();
  return true;
}
