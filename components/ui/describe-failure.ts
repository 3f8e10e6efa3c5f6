import { RequestError } from "@/lib/client/api/request";
import { Failure } from "@/lib/client/failure";
import { LayoutError } from "@/lib/engine/layout";
import { words } from "@/lib/messages/words";

/** A failure whose message is already a sentence from the catalogue. */
export class WordedFailure extends Error {}

/** Our routes say "email: …", and better-auth's "[body.email] …". */
const fieldIn = (message = ""): string => /^(?:\[body\.)?(\w+)[\]:]/.exec(message)?.[1] ?? "";

function describeAnswer({ status, code, details }: RequestError): string {
  if (status === 0) return words.failureText.unreachable;
  // An admin is better served by the API's exact words.
  if (details.message && details.endpoint?.includes(" /api/admin/")) return details.message;
  const known = words.SERVER_FAILURES[code] ?? (status === 400 && words.FIELD_FAILURES[fieldIn(details.message)]);
  if (known) return known;
  if (status === 401) return words.failureText.signedOut;
  if (status === 429) return words.failureText.tooMany(details.retryAfter);
  return status < 500 ? words.failureText.notAccepted : words.failureText.unavailable;
}

/** The sentence for anything thrown. No library's or server's own words reach a player. */
export function describeFailure(error: unknown): string {
  if (error instanceof WordedFailure) return error.message;
  if (error instanceof Failure) return words.OWN_FAILURES[error.code];
  if (error instanceof RequestError) return describeAnswer(error);
  return error instanceof LayoutError ? words.failureText.brokenLayout(error.problem) : words.failureText.unknown;
}
