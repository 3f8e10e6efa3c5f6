import type { ReactNode } from "react";
import { PAR } from "@/lib/engine/position";
import { RULE_NAMES, RULE_SETS } from "@/lib/engine/rules";
import { ruleSummary } from "./rule-summary";

export function QuickRules(): ReactNode {
  return (
    // Below the fold, so the browser may skip it while the table is in use.
    <div className="[contain-intrinsic-size:auto_30rem] [content-visibility:auto]">
      <h2>Golf Solitaire in a minute</h2>
      <div className="grid gap-4 md:grid-cols-3">
        <section className="panel">
          <h3>Clear the columns</h3>
          <p>
            Tap a column to move its exposed card to the waste. It must be one rank above or below the waste card, in
            any suit. When nothing fits, draw from the stock. You go through the stock once.
          </p>
        </section>
        <section className="panel">
          <h3>Mind the Kings</h3>
          {RULE_SETS.map((rules) => (
            <p key={rules}>
              <strong>{RULE_NAMES[rules]}.</strong> {ruleSummary(rules)}
            </p>
          ))}
        </section>
        <section className="panel">
          <h3>Keep your score low</h3>
          <p>
            You score one for each card left in the columns, and par is {PAR}. Clear them all, and each card left in the
            stock counts as minus one. Every deal we hand you is proved winnable.
          </p>
        </section>
      </div>
      <p>
        Read <a href="/how-to-play">the full guide</a>, with strategy, a worked example and a walkthrough. Press{" "}
        <kbd>?</kbd> for the keys.
      </p>
    </div>
  );
}
