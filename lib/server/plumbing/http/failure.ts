import type { ServerResponse } from "node:http";
import { ApiError, ERROR_STATUSES, isApiError } from "../../../api/errors";
import { outageBehind } from "../database/outage";
import type { Plumbing } from "../plumbing";

export function failureResponse({ code, message, details }: ApiError): Response {
  const headers = new Headers({ "cache-control": "no-store" });
  if (details.retryAfter !== undefined) headers.set("retry-after", String(details.retryAfter));
  // The rest of the body may never come.
  if (code === "too_slow") headers.set("connection", "close");
  return Response.json({ error: { code, message, ...details } }, { status: ERROR_STATUSES[code], headers });
}

/** The same answer, for a request that never reaches a route. */
export function refuse(
  response: ServerResponse,
  { code, message }: ApiError,
  headers: Record<string, string> = {},
): void {
  response.writeHead(ERROR_STATUSES[code], {
    "content-type": "application/json",
    "cache-control": "no-store",
    ...headers,
  });
  response.end(JSON.stringify({ error: { code, message } }));
}

const unavailable = (cause: string): ApiError =>
  new ApiError("unavailable", `${cause} Try again shortly.`, { retryAfter: 5 });

/** Anything unforeseen is logged, and the caller learns only whether the database is to blame. */
export async function explainFailure({ db, log }: Pick<Plumbing, "db" | "log">, error: unknown): Promise<ApiError> {
  if (isApiError(error)) return error;
  log.error({ err: error }, "request failed");
  const outage = outageBehind(error);
  if (outage) return unavailable(outage);
  // Asking the database is surer than knowing every way that its drivers report an outage.
  return db.$queryRaw`SELECT 1`.then(
    () => new ApiError("internal", "Something went wrong on the server."),
    () => unavailable("The database cannot be reached."),
  );
}
