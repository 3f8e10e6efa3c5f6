import type { ReactNode } from "react";
import type { PuzzleRecord } from "@/lib/api/stats";
import { puzzlesPath } from "@/lib/client/puzzles";
import { lessonPath } from "@/lib/client/tour";
import type { Rules } from "@/lib/engine/rules";
import { t } from "@/lib/messages/t";
import { LineChart } from "../charts/line-chart";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";

/** The chart's ends are multiples of this. */
const RATING_STEP = 100;

function Rating({
  rules,
  record: { rating, provisional, history },
}: {
  rules: Rules;
  record: PuzzleRecord;
}): ReactNode {
  const ratings = history.map(({ rating }) => rating);
  const low = Math.floor(Math.min(...ratings) / RATING_STEP) * RATING_STEP;
  const high = (Math.floor(Math.max(...ratings) / RATING_STEP) + 1) * RATING_STEP;
  return (
    <section className="felt green grid gap-x-8 gap-y-4 md:grid-cols-[2fr_3fr]" aria-label={t("puzzleRecord.rating")}>
      <div className="grid content-start justify-items-start gap-1">
        <h3 className="m-0 text-2xl">{t("puzzleRecord.rating")}</h3>
        {rating !== null && (
          <div className="flex flex-wrap items-baseline gap-x-3">
            <span className="headline-figure text-gold md:[--figure-size:6rem]">{rating}</span>
            {provisional && <strong className="text-xl">{t("puzzleRecord.provisional")}</strong>}
          </div>
        )}
        <p className="note m-0">{t(rating === null ? "puzzleRecord.unrated" : "puzzleRecord.about")}</p>
        <a href={puzzlesPath({ rules })} className="button primary mt-2">
          {t("puzzleRecord.solve")}
        </a>
      </div>
      {ratings.length > 1 && (
        <LineChart
          label={t("puzzleRecord.chart", { puzzles: ratings.length })}
          facts={ratings.map(String)}
          values={ratings}
          ticks={[low, (low + high) / 2, high].map((value) => ({ value, label: String(value) }))}
          points={[{ index: ratings.length - 1, value: rating!, kind: "current" }]}
        />
      )}
    </section>
  );
}

function Themes({ rules, themes }: { rules: Rules; themes: PuzzleRecord["themes"] }): ReactNode {
  return (
    <div className="panel pb-2">
      <h3>{t("puzzleRecord.themes")}</h3>
      <ul className="theme-record">
        {themes.map(({ theme, tried, solved }) => (
          <li key={theme}>
            <div>
              <strong id={`theme-${theme}`}>{t(`themeNames.${theme}`)}</strong>
              <span className="note">{t("puzzleRecord.solved", { solved, tried })}</span>
              {tried > 0 && <i style={{ backgroundSize: `${(100 * solved) / tried}%` }} />}
            </div>
            <a href={lessonPath(rules, theme)} className="aside-link" aria-describedby={`theme-${theme}`}>
              {t("puzzleRecord.lesson")}
            </a>
            <a href={puzzlesPath({ rules, theme })} className="aside-link" aria-describedby={`theme-${theme}`}>
              {t("pageNames./puzzles")}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The puzzle rating and its history, and how the player does on each theme. */
export function PuzzlePanels({ rules }: { rules: Rules }): ReactNode {
  return (
    <Loaded answer={useAnswer("GET /api/me/puzzles", { query: { rules } })}>
      {(record) => (
        <>
          <Rating rules={rules} record={record} />
          <Themes rules={rules} themes={record.themes} />
        </>
      )}
    </Loaded>
  );
}
