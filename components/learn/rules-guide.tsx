import type { ReactNode } from "react";
import { RANK_COUNT } from "@/lib/engine/card";
import { RULE_SETS, type Rules } from "@/lib/engine/rules";
import { words } from "@/lib/messages/words";
import { MiniRun } from "../ui/mini-run";
import { Rich } from "../ui/rich";

/** How far a run gets at a King. */
const RUNS: Record<Rules, string> = { strict: "JQK", queens: "JQKQJ", wrap: "JQKA2" };

export function RulesGuide(): ReactNode {
  return (
    <>
      <section id="goal">
        <h2>{words.guideText.goal}</h2>
        <div className="topics">
          {[words.guideText.aboutSetUp, words.guideText.aboutMoves].map((paragraph) => (
            <p key={paragraph} className="panel m-0">
              <Rich text={paragraph} />
            </p>
          ))}
        </div>
      </section>

      <section id="rule-sets">
        <h2>{words.guideText.ruleSets}</h2>
        <div className="grid gap-4 md:grid-cols-3">
          {RULE_SETS.map((rules) => (
            <div key={rules} className="felt green">
              <h3>{words.RULE_NAMES[rules]}</h3>
              <MiniRun ranks={RUNS[rules]} />
              <p className="font-semibold">{words.ruleSummary(rules)}</p>
              <p>{words.guideText.characters[rules]}</p>
            </div>
          ))}
        </div>
        <details className="mt-2 max-w-2xl overflow-x-auto">
          <summary className="py-2 font-semibold">{words.guideText.everyRank}</summary>
          <table>
            <thead>
              <tr>
                <th scope="col">{words.guideText.waste}</th>
                {RULE_SETS.map((rules) => (
                  <th key={rules} scope="col">
                    {words.RULE_NAMES[rules]}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {Array.from({ length: RANK_COUNT }, (_, rank) => (
                <tr key={rank}>
                  <th scope="row">{words.rankName(rank)}</th>
                  {RULE_SETS.map((rules) => (
                    <td key={rules}>{words.whatFits(rules, rank)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      </section>

      <section id="scoring">
        <h2>{words.guideText.scoring}</h2>
        <p>
          <Rich text={words.guideText.aboutScoring} links={{ round: "/round" }} />
        </p>
      </section>
    </>
  );
}
