import { type ReactNode, useEffect, useRef, useState } from "react";
import { askSolver } from "@/lib/client/solver/ask-solver";
import { formatLayout, type Layout } from "@/lib/engine/layout";
import { startPosition } from "@/lib/engine/position";
import { startReplay } from "@/lib/engine/replay";
import { DEFAULT_RULES, RULE_SETS } from "@/lib/engine/rules";
import { RULE_NAMES } from "@/lib/messages/cards";
import { formatScore } from "@/lib/messages/format";
import type { Solution } from "@/lib/solver/solve";
import { RoutePlayer } from "../board/route-player";
import { Segmented } from "../ui/segmented";
import { ShareButton } from "../ui/share-button";

export function Verdicts({ layout, number }: { layout: Layout; number: bigint | undefined }): ReactNode {
  const [solutions, setSolutions] = useState<Solution[] | "failed" | null>(null);
  const [rules, setRules] = useState(DEFAULT_RULES);
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    Promise.all(RULE_SETS.map((rules) => askSolver("solve", startPosition(rules, layout)))).then(setSolutions, () =>
      setSolutions("failed"),
    );
  }, [layout]);
  useEffect(() => void heading.current?.scrollIntoView(), [solutions]);

  if (solutions === null) return <p>Solving…</p>;
  if (solutions === "failed")
    return <p className="problem">The solver could not be loaded. Check your connection, or reload the page.</p>;
  const path = number
    ? `/deal/${number}?rules=${rules}`
    : `/play?${new URLSearchParams({ rules, layout: formatLayout(layout) })}`;

  return (
    <section className="grid max-w-3xl gap-4">
      <h2 ref={heading} className="mb-0 scroll-mt-4">
        The verdict
      </h2>
      <ul role="list" aria-label="Verdicts" aria-live="polite" className="m-0 grid max-w-none gap-2 sm:grid-cols-3">
        {solutions.map(({ winnable, best }, index) => (
          <li key={index} className="panel py-3">
            <div className="eyebrow">{RULE_NAMES[RULE_SETS[index]]}</div>
            <div className={`font-display text-2xl ${winnable ? "text-accent" : "text-danger"}`}>
              {winnable ? "Can be won" : "Cannot be won"}
            </div>
            <div>Best score {formatScore(best)}</div>
          </li>
        ))}
      </ul>
      <Segmented legend="Show the best route under" options={RULE_NAMES} value={rules} onChange={setRules} />
      <RoutePlayer key={rules} start={startReplay(rules, layout)} route={solutions[RULE_SETS.indexOf(rules)].route} />
      <div className="flex flex-wrap gap-2">
        <a href={path} className="button primary">
          Play this deal
        </a>
        <ShareButton label="Share this deal" text={location.origin + path} />
      </div>
    </section>
  );
}
