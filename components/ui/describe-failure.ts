import { RequestError } from "@/lib/client/api/request";
import type { NamesUnder } from "@/lib/messages/catalogue";
import { texts } from "@/lib/messages/t";
import { describeCommonFailure } from "./describe-common-failure";

/** A failure whose message is already a sentence from the catalogue. */
export class WordedFailure extends Error {}

type Code = NamesUnder<"serverFailures">;

/** better-auth's codes for what the catalogue has under ours. */
const SAME_AS: Record<string, Code | undefined> = {
  OBSCENE_NAME: "obscene_name",
  INVALID_PASSWORD: "wrong_password",
  INVALID_TOKEN: "bad_token",
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: "email_taken",
};

/** By the name of a field that the server found malformed. */
const BY_FIELD: Record<string, Code | undefined> = {
  email: "INVALID_EMAIL",
  name: "INVALID_NAME",
  nickname: "INVALID_NAME",
  password: "PASSWORD_TOO_LONG",
  newPassword: "PASSWORD_TOO_LONG",
  currentPassword: "PASSWORD_TOO_LONG",
  token: "bad_token",
  code: "bad_code",
};

/** Our routes say "email: …", and better-auth's "[body.email] …". */
const fieldIn = (message = ""): string => /^(?:\[body\.)?(\w+)[\]:]/.exec(message)?.[1] ?? "";

function describeRefusal({ status, code, details }: RequestError): string | undefined {
  // An admin is better served by the API's exact words.
  if (status !== 0 && details.message && details.endpoint?.includes(" /api/admin/")) return details.message;
  const byCode: Record<string, string | undefined> = texts("serverFailures");
  const ofField = status === 400 && BY_FIELD[fieldIn(details.message)];
  return byCode[SAME_AS[code] ?? code] ?? (ofField ? byCode[ofField] : undefined);
}

/** The sentence for anything thrown. No library's or server's own words reach a player. */
export function describeFailure(error: unknown): string {
  if (error instanceof WordedFailure) return error.message;
  return (error instanceof RequestError && describeRefusal(error)) || describeCommonFailure(error);
}
