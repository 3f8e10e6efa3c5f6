// A daily's result, as it is shared.
import type { Medal } from "../engine/medal";
import { PAR } from "../engine/position";
import type { Rules } from "../engine/rules";
import { ruleName } from "./cards";
import { formatDate } from "./formats";
import { parPhrase } from "./kinds";
import { t } from "./t";

interface SharedResult {
  date: string;
  rules: Rules;
  score: number;
  medal: Medal | null;
  how: "assisted" | "practice" | null;
  /** The cards cleared between draws. Null is a draw that was not needed. */
  shape: (number | null)[];
  streak: number;
  link: string;
}

const MEDAL_EMOJI = { bronze: "🥉", silver: "🥈", gold: "🥇" };
const SQUARES_PER_LINE = 9;
const square = (run: number | null): string =>
  run === null ? "⛳" : run > 4 ? "🟦" : run > 1 ? "🟩" : run > 0 ? "🟨" : "⬜";

/** Names no card and no column. */
export function shareDaily({ date, rules, score, medal, how, shape, streak, link }: SharedResult): string {
  const outcome = score > 0 ? parPhrase(score, PAR) : t("daily.shared.won");
  const result = t(`daily.shared.${how ?? "unaided"}`, { score, outcome });
  const days = streak > 1 ? ` · 🔥 ${t("daily.shared.streak", { days: streak })}` : "";
  return [
    t("daily.shared.title", { date: formatDate(date), rules: ruleName(rules) }),
    `${medal ? MEDAL_EMOJI[medal] : "🏌️"} ${result}${days}`,
    shape.slice(0, SQUARES_PER_LINE).map(square).join(""),
    shape.slice(SQUARES_PER_LINE).map(square).join(""),
    link,
  ].join("\n");
}

export const monthName = (date: string): string => formatDate(date, { month: "long", year: "numeric" });
