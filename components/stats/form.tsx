import type { ReactNode } from "react";
import { changeOfForm, FORM_GAMES, runningForm } from "@/lib/client/history";
import { PAR } from "@/lib/engine/position";
import { formatScore, inTenths } from "@/lib/messages/formats";
import { againstPar, describeFormChange } from "@/lib/messages/records";
import { t } from "@/lib/messages/t";
import { LineChart } from "../charts/line-chart";

/** How the player is scoring now, and which way that is going. `scores` are first endings, oldest first. */
export function Form({ scores }: { scores: number[] }): ReactNode {
  const form = runningForm(scores);
  const now = form[form.length - 1];
  const change = changeOfForm(scores);
  const [low, high] = [Math.floor(Math.min(-1, ...scores) / 5) * 5, Math.ceil(Math.max(PAR + 1, ...scores) / 5) * 5];
  return (
    <section className="felt green grid gap-x-8 gap-y-4 md:grid-cols-[2fr_3fr]" aria-label={t("form.title")}>
      <div>
        <h3 className="m-0 text-2xl">{t("form.title")}</h3>
        <div className="flex flex-wrap items-baseline gap-x-3">
          <span className="headline-figure text-gold md:[--figure-size:6rem]">{formatScore(inTenths(now))}</span>
          <strong className="text-xl">{againstPar(inTenths(now))}</strong>
        </div>
        <p className="note my-1">{t("form.about", { games: Math.min(FORM_GAMES, scores.length), par: PAR })}</p>
        {change && <p className="m-0 font-semibold">{describeFormChange(change.strokes, change.games)}</p>}
      </div>
      {scores.length > 1 && (
        <LineChart
          label={t("form.chart", { games: scores.length })}
          facts={scores.map(formatScore)}
          values={form}
          ticks={[low, PAR, high].map((value) => ({
            value,
            label: value === PAR ? t("form.par") : formatScore(value),
          }))}
          points={scores.map((value, index) => ({ index, value, kind: "dot" }))}
        />
      )}
    </section>
  );
}
