// The failures that any page can meet. Those of forms are in `describe-failure.ts`.
import { RequestError } from "@/lib/client/api/request";
import { Failure } from "@/lib/client/failure";
import { LayoutError } from "@/lib/engine/layout";
import { RULE_SETS } from "@/lib/engine/rules";
import { explainLayoutProblem } from "@/lib/messages/faults";
import { t } from "@/lib/messages/t";

function describeAnswer({ status, code, details }: RequestError): string {
  if (status === 0) return t("failure.unreachable");
  if (code === "foreign_origin" || code === "INVALID_ORIGIN") return t("failure.unknownHost");
  if (status === 401) return t("failure.signedOut");
  if (status === 429)
    return details.retryAfter === undefined
      ? t("failure.tooMany")
      : t("failure.tooManyFor", { seconds: details.retryAfter });
  return status < 500 ? t("failure.notAccepted") : t("failure.unavailable");
}

export function describeCommonFailure(error: unknown): string {
  if (error instanceof Failure) return t(`ownFailures.${error.code}`, { ruleSets: RULE_SETS.join(", ") });
  if (error instanceof RequestError) return describeAnswer(error);
  return error instanceof LayoutError
    ? t("failure.brokenLayout", { problem: explainLayoutProblem(error.problem) })
    : t("failure.unknown");
}
