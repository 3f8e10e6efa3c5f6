// Who is in a match, and who is ahead.
import { formatList } from "./formats";
import { t } from "./t";

const MOST_NAMED = 3;

export function describeRivals(names: string[]): string {
  if (names.length === 0) return t("matchStart.alone");
  if (names.length > MOST_NAMED) return t("matchStart.againstMany", { count: names.length });
  return t("matchStart.against", { names: formatList(names) });
}

export const describeWait = (names: string[]): string =>
  names.length > MOST_NAMED
    ? t("matchResult.waitingForMany", { count: names.length })
    : t("matchResult.waitingFor", { names: formatList(names) });

/** `others` are those who share the lowest total, the reader aside. */
export function sayWhoIsAhead(stage: "lead" | "win", isYours: boolean, others: string[]): string {
  if (isYours) return t(`matchResult.${stage}.${others.length > 0 ? "yoursShared" : "yours"}`);
  if (others.length > 1) return t(`matchResult.${stage}.shared`);
  return t(`matchResult.${stage}.theirs`, { name: others[0] });
}
