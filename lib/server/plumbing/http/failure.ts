import { ApiError, ERROR_STATUSES, isApiError } from "../../../api/errors";
import type { Plumbing } from "../plumbing";
import { causeOf } from "../setup-error";

export function failureResponse({ code, message, details }: ApiError): Response {
  const headers = new Headers({ "cache-control": "no-store" });
  if (details.retryAfter !== undefined) headers.set("retry-after", String(details.retryAfter));
  return Response.json({ error: { code, message, ...details } }, { status: ERROR_STATUSES[code], headers });
}

/** Catches a database that has come back by the time it is asked. */
const LOST_CONNECTION =
  /ECONNREFUSED|ECONNRESET|onnection terminated|terminating connection|reach database|closed the connection|system is (starting|shutting|in recovery)/;

const unavailable = (): ApiError =>
  new ApiError("unavailable", "The database cannot be reached. Try again shortly.", { retryAfter: 5 });

/** Anything unforeseen is logged, and the caller learns only whether the database is to blame. */
export async function explainFailure({ db, log }: Pick<Plumbing, "db" | "log">, error: unknown): Promise<ApiError> {
  if (isApiError(error)) return error;
  log.error({ err: error }, "request failed");
  if (LOST_CONNECTION.test(causeOf(error))) return unavailable();
  // Asking the database is surer than knowing every way that its drivers report an outage.
  return db.$queryRaw`SELECT 1`.then(
    () => new ApiError("internal", "Something went wrong on the server."),
    unavailable,
  );
}
