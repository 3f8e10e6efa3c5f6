import type { ReactNode } from "react";
import { RULE_NAMES } from "@/lib/engine/rules";
import { agrees } from "@/lib/research/compare";
import { MEASURE_NAMES, MEASURES } from "@/lib/research/findings";
import type { Estimate } from "@/lib/research/intervals";
import { PUBLISHED, type PublishedFigure, REASONS_TO_DIFFER } from "@/lib/research/published";
import { STUDY } from "@/lib/research/study";
import { formatInterval, formatValue, percent, thousands } from "./format";

const oursFor = ({ rules, measure }: PublishedFigure): Estimate =>
  STUDY.findings.find((findings) => findings.rules === rules)![measure]!;

function Published({ figure }: { figure: PublishedFigure }): ReactNode {
  const { measure, value, approximate, deals, source } = figure;
  return (
    <div>
      {approximate ? `About ${percent(value, 0)}` : formatValue(measure, value)}
      {!agrees(figure, oursFor(figure)) && <strong className="text-danger"> (differs)</strong>}{" "}
      <span className="note">
        {deals && `of ${thousands(deals)}, `}
        {source}
      </span>
    </div>
  );
}

export function ResultsTable(): ReactNode {
  return (
    <table className="results-table" aria-label="Results beside published figures">
      <thead>
        <tr>
          {["Rule set", "Ours", "95% interval", "Published"].map((heading) => (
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
              {MEASURE_NAMES[measure]}
            </th>
          </tr>
          {STUDY.findings.map(({ rules, [measure]: ours }) => (
            <tr key={rules}>
              <th scope="row" className="font-normal whitespace-nowrap">
                {RULE_NAMES[rules]}
              </th>
              <td className="font-semibold">{formatValue(measure, ours!.value)}</td>
              <td className="whitespace-nowrap">{formatInterval(measure, ours!)}</td>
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
    const gaps = differing.map(
      (figure) =>
        `${formatValue(measure, oursFor(figure).value)} against ${formatValue(measure, figure.value)} under ${RULE_NAMES[figure.rules]}`,
    );
    return (
      gaps.length > 0 && (
        <p key={measure}>
          <strong>{MEASURE_NAMES[measure]}:</strong> {gaps.join(", and ")}. {REASONS_TO_DIFFER[measure]}
        </p>
      )
    );
  });
}
