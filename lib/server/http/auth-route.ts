import { getServices } from "../services";
import { explainFailure, failureResponse } from "./failure";
import { readBody } from "./read-input";

/** Hands a request to better-auth, within the same body limit as every other route. */
export async function authRoute(request: Request): Promise<Response> {
  const services = getServices();
  try {
    const { url, method, headers } = request;
    const body = await readBody(request);
    const response = await services.auth.handler(
      new Request(url, { method, headers, body: body.length > 0 ? body : null }),
    );
    const retryAfter = response.headers.get("x-retry-after");
    if (retryAfter !== null) response.headers.set("retry-after", retryAfter);
    return response;
  } catch (error) {
    return failureResponse(await explainFailure(services, error));
  }
}
