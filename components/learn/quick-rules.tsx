import type { ReactNode } from "react";
import { RULE_SETS } from "@/lib/engine/rules";
import { words } from "@/lib/messages/words";
import { Rich } from "../ui/rich";

export function QuickRules(): ReactNode {
  return (
    // Below the fold, so the browser may skip it while the table is in use.
    <div className="[contain-intrinsic-size:auto_30rem] [content-visibility:auto]">
      <h2>{words.quickRulesText.title}</h2>
      <div className="grid gap-4 md:grid-cols-3">
        <section className="panel">
          <h3>{words.quickRulesText.clear}</h3>
          <p>{words.quickRulesText.aboutClearing}</p>
        </section>
        <section className="panel">
          <h3>{words.quickRulesText.kings}</h3>
          {RULE_SETS.map((rules) => (
            <p key={rules}>
              <Rich text={words.quickRulesText.ruleSet(rules)} />
            </p>
          ))}
        </section>
        <section className="panel">
          <h3>{words.quickRulesText.score}</h3>
          <p>{words.quickRulesText.aboutScore}</p>
        </section>
      </div>
      <p>
        <Rich text={words.quickRulesText.more} links={{ guide: "/how-to-play" }} />
      </p>
    </div>
  );
}
