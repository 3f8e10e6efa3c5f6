import type { ReactNode } from "react";
import useSWRImmutable from "swr/immutable";
import { getClient } from "@/lib/client/client";
import { askSolver } from "@/lib/client/solver/ask-solver";
import { beginUnlessUnderWay } from "@/lib/client/table/fresh-cards";
import { RANK_CODES, rankOf } from "@/lib/engine/card";
import { formatLayout, type Layout } from "@/lib/engine/layout";
import { startPosition } from "@/lib/engine/position";
import { startReplay } from "@/lib/engine/replay";
import { RULE_SETS } from "@/lib/engine/rules";
import { cardName, rankName, ruleName } from "@/lib/messages/cards";
import { placeName } from "@/lib/messages/solve";
import { t, texts } from "@/lib/messages/t";
import type { Solution } from "@/lib/solver/solve";
import { CardIndex } from "./card-index";
import { RoutePlayer } from "../board/route-player";
import { Loaded } from "../data/loaded";
import { Segmented } from "../ui/segmented";
import { ShareButton } from "../ui/share-button";
import { DealGrid } from "./deal-grid";
import { changeDraft, type DealOrigin, type EnteredDeal, useDraft } from "./draft";

function titleOf(origin: DealOrigin): string {
  if (origin.kind === "cards") return t("verdict.picked");
  if (origin.kind === "file") return t("verdict.fromFile", { number: origin.index + 1, count: origin.count });
  return origin.kind === "example"
    ? t("verdict.example", { number: origin.number })
    : t("verdict.numbered", { number: origin.number });
}

function BoardAsRead({ layout, hasSuits }: { layout: Layout; hasSuits: boolean }): ReactNode {
  return (
    <div className="felt grid content-start gap-2 rounded-2xl p-4 [--muted:var(--on-felt-muted)]">
      <DealGrid label={t("verdict.board")}>
        {(slot) => (
          <span
            key={slot}
            role="img"
            aria-label={t("picker.slot", {
              place: placeName(slot),
              card: hasSuits ? cardName(layout[slot]) : rankName(rankOf(layout[slot])),
            })}
            className={hasSuits ? "mini-card" : "mini-card rank-only"}
          >
            {hasSuits ? <CardIndex card={layout[slot]} /> : RANK_CODES[rankOf(layout[slot])].replace("T", "10")}
          </span>
        )}
      </DealGrid>
      {!hasSuits && <p className="note m-0">{t("verdict.noSuits")}</p>}
    </div>
  );
}

function Scores({ solutions }: { solutions: Solution[] }): ReactNode {
  return (
    <ul role="list" aria-label={t("verdict.verdicts")} className="m-0 grid h-full max-w-none gap-2">
      {solutions.map(({ winnable, best }, index) => (
        <li key={index} className="panel m-0 grid grid-cols-[1fr_auto] content-center items-baseline gap-x-3 py-2">
          <div className="eyebrow col-span-full">{ruleName(RULE_SETS[index])}</div>
          <div className={`font-display text-2xl font-bold md:text-4xl ${winnable ? "text-accent" : "text-danger"}`}>
            {winnable ? t("verdict.winnable") : t("verdict.unwinnable")}
          </div>
          <div className="font-semibold">{t("verdict.best", { score: best })}</div>
        </li>
      ))}
    </ul>
  );
}

function BestRoutes({ layout, origin, solutions }: EnteredDeal & { solutions: Solution[] }): ReactNode {
  const { rules, step } = useDraft();
  const path =
    "number" in origin
      ? `/deal/${origin.number}?rules=${rules}`
      : `/play?${new URLSearchParams({ rules, layout: formatLayout(layout) })}`;
  const address = location.origin + path;
  const begin = (): void => void beginUnlessUnderWay(getClient().library, path);
  return (
    <>
      <div className="flex flex-wrap items-end gap-2">
        <div className="grow basis-80 md:mr-2">
          <Segmented
            legend={t("verdict.routeUnder")}
            options={texts("ruleNames")}
            value={rules}
            onChange={(rules) => changeDraft({ rules })}
          />
        </div>
        <a href={path} className="button primary" onClick={begin} onAuxClick={begin}>
          {t("verdict.play")}
        </a>
        <ShareButton label={t("verdict.share")} text={address} />
      </div>
      <div className="grid gap-2">
        <RoutePlayer
          key={rules}
          start={startReplay(rules, layout)}
          route={solutions[RULE_SETS.indexOf(rules)].route}
          startAt={step}
          onStep={(step) => changeDraft({ step })}
        />
      </div>
    </>
  );
}

/** A deal as it was understood, beside what the solver makes of it. */
export function DealReport({ layout, origin }: EnteredDeal): ReactNode {
  const { data, error, mutate } = useSWRImmutable(["solutions", layout], () =>
    Promise.all(RULE_SETS.map((rules) => askSolver("solve", startPosition(rules, layout)))),
  );
  return (
    <section className="grid gap-4">
      <h2 className="mt-6 mb-0">{titleOf(origin)}</h2>
      <div className="grid gap-4 md:grid-cols-2">
        <div aria-live="polite" className="min-h-60">
          <Loaded answer={{ data, error, retry: () => void mutate() }}>
            {(solutions) => <Scores solutions={solutions} />}
          </Loaded>
        </div>
        <BoardAsRead layout={layout} hasSuits={origin.kind !== "file" || origin.hasSuits} />
      </div>
      {data && <BestRoutes layout={layout} origin={origin} solutions={data} />}
    </section>
  );
}
