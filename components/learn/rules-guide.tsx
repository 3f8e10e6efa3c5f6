import type { ReactNode } from "react";
import { RANK_COUNT } from "@/lib/engine/card";
import { RULE_SETS, type Rules } from "@/lib/engine/rules";
import { rankName, RULE_NAMES, ruleSummary, whatFits } from "@/lib/messages/cards";
import { guideText as text } from "@/lib/messages/guide";
import { MiniRun } from "../ui/mini-run";
import { Rich } from "../ui/rich";

/** How far a run gets at a King. */
const RUNS: Record<Rules, string> = { strict: "JQK", queens: "JQKQJ", wrap: "JQKA2" };

export function RulesGuide(): ReactNode {
  return (
    <>
      <section id="goal">
        <h2>{text.goal}</h2>
        <div className="topics">
          {[text.aboutSetUp, text.aboutMoves].map((paragraph) => (
            <p key={paragraph} className="panel m-0">
              <Rich text={paragraph} />
            </p>
          ))}
        </div>
      </section>

      <section id="rule-sets">
        <h2>{text.ruleSets}</h2>
        <div className="grid gap-4 md:grid-cols-3">
          {RULE_SETS.map((rules) => (
            <div key={rules} className="felt green">
              <h3>{RULE_NAMES[rules]}</h3>
              <MiniRun ranks={RUNS[rules]} />
              <p className="font-semibold">{ruleSummary(rules)}</p>
              <p>{text.characters[rules]}</p>
            </div>
          ))}
        </div>
        <details className="mt-2 max-w-2xl overflow-x-auto">
          <summary className="py-2 font-semibold">{text.everyRank}</summary>
          <table>
            <thead>
              <tr>
                <th scope="col">{text.waste}</th>
                {RULE_SETS.map((rules) => (
                  <th key={rules} scope="col">
                    {RULE_NAMES[rules]}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {Array.from({ length: RANK_COUNT }, (_, rank) => (
                <tr key={rank}>
                  <th scope="row">{rankName(rank)}</th>
                  {RULE_SETS.map((rules) => (
                    <td key={rules}>{whatFits(rules, rank)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      </section>

      <section id="scoring">
        <h2>{text.scoring}</h2>
        <p>
          <Rich text={text.aboutScoring} links={{ round: "/round" }} />
        </p>
      </section>
    </>
  );
}
