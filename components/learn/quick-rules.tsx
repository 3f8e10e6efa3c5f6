import type { ReactNode } from "react";
import { RULE_SETS } from "@/lib/engine/rules";
import { quickRulesText as text } from "@/lib/messages/guide";
import { Rich } from "../ui/rich";

export function QuickRules(): ReactNode {
  return (
    // Below the fold, so the browser may skip it while the table is in use.
    <div className="[contain-intrinsic-size:auto_30rem] [content-visibility:auto]">
      <h2>{text.title}</h2>
      <div className="grid gap-4 md:grid-cols-3">
        <section className="panel">
          <h3>{text.clear}</h3>
          <p>{text.aboutClearing}</p>
        </section>
        <section className="panel">
          <h3>{text.kings}</h3>
          {RULE_SETS.map((rules) => (
            <p key={rules}>
              <Rich text={text.ruleSet(rules)} />
            </p>
          ))}
        </section>
        <section className="panel">
          <h3>{text.score}</h3>
          <p>{text.aboutScore}</p>
        </section>
      </div>
      <p>
        <Rich text={text.more} links={{ guide: "/how-to-play" }} />
      </p>
    </div>
  );
}
