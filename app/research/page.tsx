import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ScoreChart } from "@/components/charts/score-chart";
import { Disagreements, ResultsTable } from "@/components/research/results-table";
import { WinRates } from "@/components/research/win-rates";
import { PageFrame } from "@/components/site/page-frame";
import { RULE_SETS } from "@/lib/engine/rules";
import { words } from "@/lib/messages/words";
import { exactNoFirstPlay } from "@/lib/research/published";
import { STUDY } from "@/lib/research/study";

const { deals, caddieDeals, firstDeal, lastDeal, command, findings } = STUDY;

export const generateMetadata = (): Metadata => ({
  title: words.researchText.title,
  description: words.researchText.description(deals),
});

export default function ResearchPage(): ReactNode {
  return (
    <PageFrame title={words.researchText.title} path="/research" lead={words.researchText.lead(deals)}>
      <section>
        <h2>{words.researchText.whoWins}</h2>
        <div className="grid gap-4 md:grid-cols-3">
          {findings.map((found) => (
            <WinRates key={found.rules} findings={found} />
          ))}
        </div>
        <p>{words.researchText.aboutPlayers(caddieDeals)}</p>
      </section>

      <section>
        <h2>{words.researchText.bestScores}</h2>
        <p>{words.researchText.winsInGreen}</p>
        <div className="grid gap-4">
          {findings.map(({ rules, bestScores }) => (
            <div key={rules} className="panel">
              <ScoreChart label={words.researchText.bestScoresUnder(rules)} scores={bestScores} />
            </div>
          ))}
        </div>
      </section>

      <section>
        <h2>{words.researchText.beside}</h2>
        <ResultsTable />
        <h3>{words.researchText.whereWeDiffer}</h3>
        <Disagreements />
      </section>

      <section>
        <h2>{words.researchText.method}</h2>
        <p>{words.researchText.aboutDeals(firstDeal, lastDeal)}</p>
        <p>
          {words.researchText.aboutIntervals(RULE_SETS.map((rules) => ({ rules, share: exactNoFirstPlay(rules) })))}
        </p>
        <p>{words.researchText.aboutCommand}</p>
        <p className="panel wrap-anywhere">
          <code>{command}</code>
        </p>
      </section>
    </PageFrame>
  );
}
