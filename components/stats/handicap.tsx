import type { ReactNode } from "react";
import type { Handicap } from "@/lib/api/coach";
import { HANDICAP_GAMES, USUAL_STAKE } from "@/lib/engine/handicap";
import { formatDecimal, formatScore } from "@/lib/messages/formats";
import { describeHandicapChange, describeLeftOut } from "@/lib/messages/records";
import { t } from "@/lib/messages/t";
import { LineChart } from "../charts/line-chart";

export function HandicapFigure({ handicap, games, provisional, trend, leftOut, pending }: Handicap): ReactNode {
  // Games still to be looked at may make up the number, so it is too soon to call it provisional.
  const figure = provisional && pending > 0 ? null : handicap;
  // A provisional figure is too rough to compare with.
  const before = pending > 0 || trend.length < 2 * HANDICAP_GAMES ? undefined : trend.at(-1 - HANDICAP_GAMES);
  const passedOver = pending === 0 && describeLeftOut(leftOut);
  const top = Math.ceil(Math.max(USUAL_STAKE, ...trend) / 2) * 2;
  return (
    <section className="felt green grid gap-x-8 gap-y-4 md:grid-cols-[2fr_3fr]" aria-label={t("handicap.title")}>
      <div>
        <h3 className="m-0 text-2xl">{t("handicap.title")}</h3>
        {figure !== null && (
          <>
            <div className="flex flex-wrap items-baseline gap-x-3">
              <span className="headline-figure text-gold md:[--figure-size:6rem]">{formatDecimal(figure, 1)}</span>
              {provisional && (
                <strong className="text-xl">{t("handicap.provisional", { games, needed: HANDICAP_GAMES })}</strong>
              )}
            </div>
            <p className="note my-1">{t("handicap.about", { games, usual: USUAL_STAKE })}</p>
            {before !== undefined && (
              <p className="m-0 font-semibold">{describeHandicapChange(figure - before, HANDICAP_GAMES)}</p>
            )}
          </>
        )}
        {(pending > 0 || figure === null) && (
          <p className="my-1">{pending > 0 ? t("handicap.looking", { games: pending }) : t("handicap.none")}</p>
        )}
        {passedOver && <p className="note my-1">{passedOver}</p>}
      </div>
      {pending === 0 && trend.length > 1 && (
        <LineChart
          label={t("handicap.chart", { games: trend.length })}
          facts={trend.map((value) => formatDecimal(value, 1))}
          values={trend}
          ticks={[0, top / 2, top].map((value) => ({ value, label: formatScore(value) }))}
          points={[{ index: trend.length - 1, value: handicap!, kind: "current" }]}
        />
      )}
    </section>
  );
}
