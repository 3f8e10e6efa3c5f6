import type { ReactNode } from "react";
import { ruleName } from "@/lib/messages/cards";
import { formatDecimal, formatPercent } from "@/lib/messages/formats";
import { t, texts } from "@/lib/messages/t";
import { agrees } from "@/lib/research/compare";
import { isShare, type Measure, MEASURES } from "@/lib/research/findings";
import type { Estimate } from "@/lib/research/intervals";
import { PUBLISHED, type PublishedFigure } from "@/lib/research/published";
import { STUDY } from "@/lib/research/study";
import { Rich } from "../ui/rich";

const formatValue = (measure: Measure, value: number): string =>
  isShare(measure) ? formatPercent(value, 1) : formatDecimal(value, 2);

const oursFor = ({ rules, measure }: PublishedFigure): Estimate =>
  STUDY.findings.find((findings) => findings.rules === rules)![measure]!;

function Published({ figure }: { figure: PublishedFigure }): ReactNode {
  const { measure, value, approximate, deals, source } = figure;
  return (
    <div>
      <span>{`${approximate ? t("research.about", { share: formatPercent(value) }) : formatValue(measure, value)} `}</span>
      {!agrees(figure, oursFor(figure)) && <strong className="text-danger">{`${t("research.differs")} `}</strong>}
      <span className="note">
        {deals
          ? t("research.sample", { deals, source: t(`research.sources.${source}`) })
          : t(`research.sources.${source}`)}
      </span>
    </div>
  );
}

export function ResultsTable(): ReactNode {
  return (
    <table className="results-table" aria-label={t("research.table")}>
      <thead>
        <tr>
          {Object.values(texts("research.columns")).map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {MEASURES.map((measure) => (
        <tbody key={measure} className="align-top">
          <tr>
            <th scope="rowgroup" colSpan={4} className="pt-5 font-display text-xl">
              {t(`research.measures.${measure}`)}
            </th>
          </tr>
          {STUDY.findings.map(({ rules, [measure]: ours }) => (
            <tr key={rules}>
              <th scope="row" className="font-normal whitespace-nowrap">
                {ruleName(rules)}
              </th>
              <td className="font-semibold">{formatValue(measure, ours!.value)}</td>
              <td className="whitespace-nowrap">
                {t("research.interval", {
                  low: formatValue(measure, ours!.low),
                  high: formatValue(measure, ours!.high),
                })}
              </td>
              <td>
                {PUBLISHED.filter((figure) => figure.measure === measure && figure.rules === rules).map((figure) => (
                  <Published key={figure.source} figure={figure} />
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

export function Disagreements(): ReactNode {
  return MEASURES.map((measure) => {
    const differing = PUBLISHED.filter((figure) => figure.measure === measure && !agrees(figure, oursFor(figure)));
    const gaps = differing.map((figure) =>
      t("research.gap", {
        rules: ruleName(figure.rules),
        ours: formatValue(measure, oursFor(figure).value),
        theirs: formatValue(measure, figure.value),
      }),
    );
    const reasons: Partial<Record<Measure, string>> = texts("research.reasonsToDiffer");
    const values = {
      measure: t(`research.measures.${measure}`),
      gaps: gaps.join(t("research.betweenGaps")),
      reason: reasons[measure] ?? "",
    };
    return (
      gaps.length > 0 && (
        <p key={measure}>
          <Rich id="research.difference" values={values} />
        </p>
      )
    );
  });
}
