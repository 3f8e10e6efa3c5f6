import type { ReactNode } from "react";
import { RANK_COUNT, rankName } from "@/lib/engine/card";
import { PAR } from "@/lib/engine/position";
import { RULE_NAMES, RULE_SETS } from "@/lib/engine/rules";
import { ruleSummary, whatFits } from "./rule-summary";

const CHARACTERS = {
  strict: "The classic game, and the hardest: every King ends a run.",
  queens: "A King turns a run around instead of ending it.",
  wrap: "The ranks form a circle. Runs are long and most deals can be won.",
};

export function RulesGuide(): ReactNode {
  return (
    <>
      <section id="goal">
        <h2>Goal and set-up</h2>
        <p>
          One deck is dealt into seven <strong>columns</strong> of five cards, all face up. One more card starts the{" "}
          <strong>waste</strong>, and the last sixteen lie face down as the <strong>stock</strong>. You win by moving
          all 35 column cards to the waste.
        </p>
        <p>
          Only the exposed card of a column, the one with nothing on it, can move. It fits when it is one rank above or
          below the waste’s top card: a 6 or an 8 on a 7. Cards played one after another make a <strong>run</strong>.
          You may draw from the stock whenever you like, and must when nothing fits. The game is lost when the stock is
          empty and nothing fits.
        </p>
      </section>

      <section id="rule-sets">
        <h2>The three rule sets</h2>
        <div className="grid gap-4 md:grid-cols-3">
          {RULE_SETS.map((rules) => (
            <div key={rules} className="panel">
              <h3>{RULE_NAMES[rules]}</h3>
              <p className="font-semibold">{ruleSummary(rules)}</p>
              <p>{CHARACTERS[rules]}</p>
            </div>
          ))}
        </div>
        <details className="mt-2 max-w-2xl">
          <summary className="py-2 font-semibold">What goes on every rank</summary>
          <table>
            <thead>
              <tr>
                <th scope="col">Waste</th>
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
        <h2>Scoring</h2>
        <p>
          As in golf, lower is better. Your score is the number of cards left in the columns. If you clear them, it is
          minus the number left in the stock, so a win with four to spare scores −4. Par is {PAR} for one deal and{" "}
          {PAR * 9} for <a href="/round">nine</a>. At the end you also see the <strong>best possible</strong> score,
          which only perfect play reaches.
        </p>
      </section>
    </>
  );
}
