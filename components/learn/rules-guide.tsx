import type { ReactNode } from "react";
import { RANK_COUNT } from "@/lib/engine/card";
import { PAR } from "@/lib/engine/position";
import { HOLES } from "@/lib/engine/round";
import { RULE_SETS, type Rules } from "@/lib/engine/rules";
import { rankName, ruleName, whatFits } from "@/lib/messages/cards";
import { ruleSummary } from "@/lib/messages/rules";
import { t } from "@/lib/messages/t";
import { MiniRun } from "../ui/mini-run";
import { Rich } from "../ui/rich";

/** How far a run gets at a King. */
const RUNS: Record<Rules, string> = { strict: "JQK", queens: "JQKQJ", wrap: "JQKA2" };

export function RulesGuide(): ReactNode {
  return (
    <>
      <section id="goal">
        <h2>{t("guide.goal")}</h2>
        <div className="topics">
          {(["guide.aboutSetUp", "guide.aboutMoves"] as const).map((paragraph) => (
            <p key={paragraph} className="panel m-0">
              <Rich id={paragraph} />
            </p>
          ))}
        </div>
      </section>

      <section id="rule-sets">
        <h2>{t("guide.ruleSets")}</h2>
        <div className="grid gap-4 md:grid-cols-3">
          {RULE_SETS.map((rules) => (
            <div key={rules} className="felt green">
              <h3>{ruleName(rules)}</h3>
              <MiniRun ranks={RUNS[rules]} />
              <p className="font-semibold">{ruleSummary(rules)}</p>
              <p>{t(`guide.characters.${rules}`)}</p>
            </div>
          ))}
        </div>
        <details className="mt-2 max-w-2xl overflow-x-auto">
          <summary className="py-2 font-semibold">{t("guide.everyRank")}</summary>
          <table>
            <thead>
              <tr>
                <th scope="col">{t("guide.waste")}</th>
                {RULE_SETS.map((rules) => (
                  <th key={rules} scope="col">
                    {ruleName(rules)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {Array.from({ length: RANK_COUNT }, (_, rank) => (
                <tr key={rank}>
                  <th scope="row">{rankName(rank)}</th>
                  {RULE_SETS.map((rules) => (
                    <td key={rules}>{whatFits(rules, rank) ?? t("guide.nothing")}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      </section>

      <section id="scoring">
        <h2>{t("guide.scoring")}</h2>
        <p>
          <Rich id="guide.aboutScoring" values={{ par: PAR, roundPar: PAR * HOLES }} links={{ round: "/round" }} />
        </p>
      </section>
    </>
  );
}
