import { ApiError } from "../../api/errors";
import { getServices } from "../services";
import { explainFailure, failureResponse } from "./failure";
import { readBody } from "./read-input";

/** NUL, raw or escaped in JSON or a URL. better-auth would pass it to Postgres, which cannot hold it. */
const NUL_IN_JSON = /(?<!\\)(\\\\)*\\u0000/;
const NUL_IN_URL = /\0|%00/;

function refuseNul({ url, headers }: Request, body: string): void {
  const pattern = headers.get("content-type")?.toLowerCase().startsWith("application/json") ? NUL_IN_JSON : NUL_IN_URL;
  if (NUL_IN_URL.test(url) || pattern.test(body)) throw new ApiError("bad_request", "Text cannot hold NUL.");
}

/** Hands a request to better-auth, with the same limits and the same answer to an outage as every other route. */
export async function authRoute(request: Request): Promise<Response> {
  const services = getServices();
  try {
    const { url, method } = request;
    const headers = new Headers(request.headers);
    // A browser always says where a POST comes from. Other programs need not, as on every other route.
    if (!["origin", "referer", "sec-fetch-site"].some((name) => headers.has(name)))
      headers.set("origin", services.origins.site);
    const body = await readBody();
    refuseNul(request, body.toString());
    // Some of its routes swallow an outage: signing out would claim success, and leave the session alive.
    if (method === "POST") await services.db.$queryRaw`SELECT 1`;
    const response = await services.auth.handler(
      new Request(url, { method, headers, body: body.length > 0 ? body : null }),
    );
    if (response.status >= 500) throw new Error(`better-auth answered ${response.status}: ${await response.text()}`);
    const retryAfter = response.headers.get("x-retry-after");
    if (retryAfter !== null) response.headers.set("retry-after", retryAfter);
    return response;
  } catch (error) {
    return failureResponse(await explainFailure(services, error));
  }
}
