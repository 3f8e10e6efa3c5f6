import { RequestError } from "@/lib/client/api/request";
import { Failure } from "@/lib/client/failure";
import { LayoutError } from "@/lib/engine/layout";
import { failureText, OWN_FAILURES, SERVER_FAILURES } from "@/lib/messages/failures";

/** A failure whose message is already a sentence from the catalogue. */
export class WordedFailure extends Error {}

function describeAnswer({ status, code, details }: RequestError): string {
  if (status === 0) return failureText.unreachable;
  // An admin is better served by the API's exact words.
  if (details.message && details.endpoint?.includes(" /api/admin/")) return details.message;
  const known = SERVER_FAILURES[code];
  if (known) return known;
  if (status === 401) return failureText.signedOut;
  if (status === 429) return failureText.tooMany(details.retryAfter);
  return status < 500 ? failureText.notAccepted : failureText.unavailable;
}

/** The sentence for anything thrown. No library's or server's own words reach a player. */
export function describeFailure(error: unknown): string {
  if (error instanceof WordedFailure) return error.message;
  if (error instanceof Failure) return OWN_FAILURES[error.code];
  if (error instanceof RequestError) return describeAnswer(error);
  return error instanceof LayoutError ? failureText.brokenLayout(error.problem) : failureText.unknown;
}
