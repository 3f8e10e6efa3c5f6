import { ApiError } from "../../../api/errors";
import { explainFailure, failureResponse } from "../../plumbing/http/failure";
import { readBody } from "../../plumbing/http/read-input";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Auth } from "./auth-adapter";

/** NUL, raw or escaped in JSON or a URL. better-auth would pass it to Postgres, which cannot hold it. */
const NUL_IN_JSON = /(?<!\\)(\\\\)*\\u0000/;
const NUL_IN_URL = /\0|%00/;

function refuseNul({ url, headers }: Request, body: string): void {
  const pattern = headers.get("content-type")?.toLowerCase().startsWith("application/json") ? NUL_IN_JSON : NUL_IN_URL;
  if (NUL_IN_URL.test(url) || pattern.test(body)) throw new ApiError("bad_request", "Text cannot hold NUL.");
}

/** Hands a request to better-auth, with the same limits and the same answer to an outage as every other route. */
export async function answerAuth(services: Plumbing & { auth: Auth }, request: Request): Promise<Response> {
  try {
    const { url, method } = request;
    const headers = new Headers(request.headers);
    // A browser always says where a POST comes from. Other programs need not, as on every other route.
    if (!["origin", "referer", "sec-fetch-site"].some((name) => headers.has(name)))
      headers.set("origin", services.origins.site);
    const body = await readBody(request);
    refuseNul(request, body.toString());
    // Some of its routes swallow an outage: signing out would claim success, and leave the session alive.
    if (method === "POST") await services.db.$queryRaw`SELECT 1`;
    const response = await services.auth.handle(
      new Request(url, { method, headers, body: body.length > 0 ? body : null }),
    );
    if (response.status >= 500) throw new Error(`better-auth answered ${response.status}: ${await response.text()}`);
    return response;
  } catch (error) {
    return failureResponse(await explainFailure(services, error));
  }
}
