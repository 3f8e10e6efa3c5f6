import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ScoreChart } from "@/components/charts/score-chart";
import { Disagreements, ResultsTable } from "@/components/research/results-table";
import { WinRates } from "@/components/research/win-rates";
import { PageFrame } from "@/components/site/page-frame";
import { RULE_SETS, type Rules } from "@/lib/engine/rules";
import { ruleName } from "@/lib/messages/cards";
import { formatPercent } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { exactNoFirstPlay } from "@/lib/research/published";
import { STUDY } from "@/lib/research/study";

const { deals, caddieDeals, firstDeal, lastDeal, command, findings } = STUDY;

export const generateMetadata = (): Metadata => ({
  title: t("research.title"),
  description: t("research.description", { deals }),
});

const exactShare = (rules: Rules): string =>
  t("research.shareUnder", { rules: ruleName(rules), share: formatPercent(exactNoFirstPlay(rules), 1) });

export default function ResearchPage(): ReactNode {
  return (
    <PageFrame title={t("research.title")} path="/research" lead={t("research.lead", { deals })}>
      <section>
        <h2>{t("research.whoWins")}</h2>
        <div className="grid gap-4 md:grid-cols-3">
          {findings.map((found) => (
            <WinRates key={found.rules} findings={found} />
          ))}
        </div>
        <p>{t("research.aboutPlayers", { caddieDeals })}</p>
      </section>

      <section>
        <h2>{t("research.bestScores")}</h2>
        <p>{t("research.winsInGreen")}</p>
        <div className="grid gap-4">
          {findings.map(({ rules, bestScores }) => (
            <div key={rules} className="panel">
              <ScoreChart label={t("research.bestScoresUnder", { rules: ruleName(rules) })} scores={bestScores} />
            </div>
          ))}
        </div>
      </section>

      <section>
        <h2>{t("research.beside")}</h2>
        <ResultsTable />
        <h3>{t("research.whereWeDiffer")}</h3>
        <Disagreements />
      </section>

      <section>
        <h2>{t("research.method")}</h2>
        <p>{t("research.aboutDeals", { first: firstDeal, last: lastDeal })}</p>
        <p>{t("research.aboutIntervals", { shares: RULE_SETS.map(exactShare).join(t("research.betweenShares")) })}</p>
        <p>{t("research.aboutCommand")}</p>
        <p className="panel wrap-anywhere">
          <code>{command}</code>
        </p>
      </section>
    </PageFrame>
  );
}
