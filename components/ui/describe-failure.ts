import { RequestError } from "@/lib/client/api/request";
import { words } from "@/lib/messages/words";
import { describeCommonFailure } from "./describe-common-failure";

/** A failure whose message is already a sentence from the catalogue. */
export class WordedFailure extends Error {}

/** Our routes say "email: …", and better-auth's "[body.email] …". */
const fieldIn = (message = ""): string => /^(?:\[body\.)?(\w+)[\]:]/.exec(message)?.[1] ?? "";

function describeRefusal({ status, code, details }: RequestError): string | undefined {
  // An admin is better served by the API's exact words.
  if (status !== 0 && details.message && details.endpoint?.includes(" /api/admin/")) return details.message;
  return words.SERVER_FAILURES[code] ?? (status === 400 ? words.FIELD_FAILURES[fieldIn(details.message)] : undefined);
}

/** The sentence for anything thrown. No library's or server's own words reach a player. */
export function describeFailure(error: unknown): string {
  if (error instanceof WordedFailure) return error.message;
  return (error instanceof RequestError && describeRefusal(error)) || describeCommonFailure(error);
}
