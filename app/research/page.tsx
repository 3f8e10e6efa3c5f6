import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ScoreChart } from "@/components/charts/score-chart";
import { percent, thousands } from "@/components/research/format";
import { Disagreements, ResultsTable } from "@/components/research/results-table";
import { WinRates } from "@/components/research/win-rates";
import { PageFrame } from "@/components/site/page-frame";
import { RULE_NAMES, RULE_SETS } from "@/lib/engine/rules";
import { exactNoFirstPlay } from "@/lib/research/published";
import { STUDY } from "@/lib/research/study";

const { deals, caddieDeals, firstDeal, lastDeal, command, findings } = STUDY;

export const metadata: Metadata = {
  title: "How often can Golf be won?",
  description: `${thousands(deals)} deals of Golf Solitaire solved exactly under three rule sets, beside the published win rates.`,
};

export default function ResearchPage(): ReactNode {
  return (
    <PageFrame
      title="How often can Golf be won?"
      path="/research"
      lead={`We solved ${thousands(deals)} ordinary shuffles exactly, under each rule set.`}
    >
      <section>
        <h2>Who wins how often</h2>
        <p>
          Perfect play knows the order of the stock. The caddie sees only what you see, and played the first{" "}
          {thousands(caddieDeals)} deals. The longest-run player always clears as many cards as it can before drawing.
        </p>
        <div className="grid gap-4 md:grid-cols-3">
          {findings.map((found) => (
            <WinRates key={found.rules} findings={found} />
          ))}
        </div>
      </section>

      <section>
        <h2>The best possible scores</h2>
        <p>Zero or less is a win, shown in green.</p>
        <div className="grid gap-4">
          {findings.map(({ rules, bestScores }) => (
            <div key={rules} className="panel">
              <ScoreChart
                label={`${RULE_NAMES[rules]}: deals at each best score`}
                scores={bestScores}
                formatCount={thousands}
              />
            </div>
          ))}
        </div>
      </section>

      <section>
        <h2>Beside the published figures</h2>
        <ResultsTable />
        <h3>Where we differ</h3>
        <Disagreements />
      </section>

      <section>
        <h2>Method and limits</h2>
        <p>
          The deals are PySolFC’s numbers {firstDeal} to {lastDeal}. The solver is exact, so no deal was left undecided.
          Shares have Wilson intervals; the stock left is a mean over winnable deals, with a normal interval. A
          published figure is marked as differing when the gap is more than both samples and its rounding explain; where
          we have no sample size for it, it is taken as exact.
        </p>
        <p>
          The intervals treat numbered deals as a fair sample, though they come from two pseudo-random generators. As a
          check, the share with no first play can be worked out exactly:{" "}
          {RULE_SETS.map((rules) => `${percent(exactNoFirstPlay(rules))} under ${RULE_NAMES[rules]}`).join(", ")}. The
          caddie is one good player and not the best possible, so its rate is a floor for play without peeking. The
          table’s own deals are all winnable, so you should win more often than these figures suggest.
        </p>
        <p>Every figure of ours on this page is read from one data file, which this command writes again:</p>
        <p className="panel wrap-anywhere">
          <code>{command}</code>
        </p>
      </section>
    </PageFrame>
  );
}
