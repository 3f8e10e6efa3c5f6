import type { ReactNode } from "react";
import { words } from "@/lib/messages/words";
import { agrees } from "@/lib/research/compare";
import { isShare, type Measure, MEASURES } from "@/lib/research/findings";
import type { Estimate } from "@/lib/research/intervals";
import { PUBLISHED, type PublishedFigure } from "@/lib/research/published";
import { STUDY } from "@/lib/research/study";
import { Rich } from "../ui/rich";

const formatValue = (measure: Measure, value: number): string =>
  isShare(measure) ? words.formatPercent(value, 1) : words.formatDecimal(value, 2);

const oursFor = ({ rules, measure }: PublishedFigure): Estimate =>
  STUDY.findings.find((findings) => findings.rules === rules)![measure]!;

function Published({ figure }: { figure: PublishedFigure }): ReactNode {
  const { measure, value, approximate, deals, source } = figure;
  return (
    <div>
      <span>{`${approximate ? words.researchText.about(value) : formatValue(measure, value)} `}</span>
      {!agrees(figure, oursFor(figure)) && <strong className="text-danger">{`${words.researchText.differs} `}</strong>}
      <span className="note">{words.researchText.sample(deals, words.researchText.sources[source])}</span>
    </div>
  );
}

export function ResultsTable(): ReactNode {
  return (
    <table className="results-table" aria-label={words.researchText.table}>
      <thead>
        <tr>
          {words.researchText.columns.map((heading) => (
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
              {words.MEASURE_NAMES[measure]}
            </th>
          </tr>
          {STUDY.findings.map(({ rules, [measure]: ours }) => (
            <tr key={rules}>
              <th scope="row" className="font-normal whitespace-nowrap">
                {words.RULE_NAMES[rules]}
              </th>
              <td className="font-semibold">{formatValue(measure, ours!.value)}</td>
              <td className="whitespace-nowrap">
                {words.researchText.interval(formatValue(measure, ours!.low), formatValue(measure, ours!.high))}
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
    const gaps = differing.map((figure) => ({
      rules: figure.rules,
      ours: formatValue(measure, oursFor(figure).value),
      theirs: formatValue(measure, figure.value),
    }));
    return (
      gaps.length > 0 && (
        <p key={measure}>
          <Rich text={words.researchText.difference(measure, gaps)} />
        </p>
      )
    );
  });
}
