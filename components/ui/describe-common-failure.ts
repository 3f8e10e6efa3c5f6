// The failures that the table can meet. They are apart from those of forms, whose many sentences it need not load.
import { RequestError } from "@/lib/client/api/request";
import { Failure } from "@/lib/client/failure";
import { LayoutError } from "@/lib/engine/layout";
import { words } from "@/lib/messages/words";

function describeAnswer({ status, code, details }: RequestError): string {
  if (status === 0) return words.failureText.unreachable;
  if (code === "foreign_origin") return words.failureText.unknownHost;
  if (status === 401) return words.failureText.signedOut;
  if (status === 429) return words.failureText.tooMany(details.retryAfter);
  return status < 500 ? words.failureText.notAccepted : words.failureText.unavailable;
}

export function describeCommonFailure(error: unknown): string {
  if (error instanceof Failure) return words.OWN_FAILURES[error.code];
  if (error instanceof RequestError) return describeAnswer(error);
  return error instanceof LayoutError ? words.failureText.brokenLayout(error.problem) : words.failureText.unknown;
}
