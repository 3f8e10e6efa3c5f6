import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ScoreChart } from "@/components/charts/score-chart";
import { Disagreements, ResultsTable } from "@/components/research/results-table";
import { WinRates } from "@/components/research/win-rates";
import { PageFrame } from "@/components/site/page-frame";
import { RULE_SETS } from "@/lib/engine/rules";
import { researchText as text } from "@/lib/messages/research";
import { exactNoFirstPlay } from "@/lib/research/published";
import { STUDY } from "@/lib/research/study";

const { deals, caddieDeals, firstDeal, lastDeal, command, findings } = STUDY;

export const metadata: Metadata = { title: text.title, description: text.description(deals) };

export default function ResearchPage(): ReactNode {
  return (
    <PageFrame title={text.title} path="/research" lead={text.lead(deals)}>
      <section>
        <h2>{text.whoWins}</h2>
        <div className="grid gap-4 md:grid-cols-3">
          {findings.map((found) => (
            <WinRates key={found.rules} findings={found} />
          ))}
        </div>
        <p>{text.aboutPlayers(caddieDeals)}</p>
      </section>

      <section>
        <h2>{text.bestScores}</h2>
        <p>{text.winsInGreen}</p>
        <div className="grid gap-4">
          {findings.map(({ rules, bestScores }) => (
            <div key={rules} className="panel">
              <ScoreChart label={text.bestScoresUnder(rules)} scores={bestScores} />
            </div>
          ))}
        </div>
      </section>

      <section>
        <h2>{text.beside}</h2>
        <ResultsTable />
        <h3>{text.whereWeDiffer}</h3>
        <Disagreements />
      </section>

      <section>
        <h2>{text.method}</h2>
        <p>{text.aboutDeals(firstDeal, lastDeal)}</p>
        <p>{text.aboutIntervals(RULE_SETS.map((rules) => ({ rules, share: exactNoFirstPlay(rules) })))}</p>
        <p>{text.aboutCommand}</p>
        <p className="panel wrap-anywhere">
          <code>{command}</code>
        </p>
      </section>
    </PageFrame>
  );
}
