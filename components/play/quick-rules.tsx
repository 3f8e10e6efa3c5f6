import type { ReactNode } from "react";
import { PAR } from "@/lib/engine/position";
import { RULE_SETS } from "@/lib/engine/rules";
import { ruleName } from "@/lib/messages/cards";
import { ruleSummary } from "@/lib/messages/rules";
import { t } from "@/lib/messages/t";
import { Rich } from "../ui/rich";

export function QuickRules(): ReactNode {
  return (
    // Below the fold, so the browser may skip it while the table is in use.
    <div className="[contain-intrinsic-size:auto_30rem] [content-visibility:auto]">
      <h2>{t("quickRules.title")}</h2>
      <div className="grid gap-4 md:grid-cols-3">
        <section className="panel">
          <h3>{t("quickRules.clear")}</h3>
          <p>{t("quickRules.aboutClearing")}</p>
        </section>
        <section className="panel">
          <h3>{t("quickRules.kings")}</h3>
          {RULE_SETS.map((rules) => (
            <p key={rules}>
              <Rich id="quickRules.ruleSet" values={{ rules: ruleName(rules), summary: ruleSummary(rules) }} />
            </p>
          ))}
        </section>
        <section className="panel">
          <h3>{t("quickRules.score")}</h3>
          <p>{t("quickRules.aboutScore", { par: PAR })}</p>
        </section>
      </div>
      <p>
        <Rich id="quickRules.more" links={{ guide: "/how-to-play" }} />
      </p>
    </div>
  );
}
