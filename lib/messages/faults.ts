// What is wrong with a layout, which the site, the API and the command line all say alike.
import { formatCard } from "../engine/card";
import type { LayoutProblem } from "../engine/layout";
import { t } from "./t";

export function explainLayoutProblem(problem: LayoutProblem): string {
  if (problem.code === "not-a-card") return t("layoutProblem.not-a-card", problem);
  const card = formatCard(problem.card);
  return problem.code === "repeated"
    ? t("layoutProblem.repeated", { card })
    : t("layoutProblem.missing", { card, count: problem.count });
}
