import { type ReactNode, useState } from "react";
import type { DailyRecord } from "@/lib/api/daily";
import type { PlayerStats } from "@/lib/api/stats";
import type { Level } from "@/lib/engine/deal";
import type { Rules } from "@/lib/engine/rules";
import { formatNumber, formatPercent, formatScore, formatTime, inTenths } from "@/lib/messages/formats";
import { t, texts } from "@/lib/messages/t";
import { ScoreChart } from "../charts/score-chart";
import { Loaded } from "../data/loaded";
import { Segmented } from "../ui/segmented";
import { Form } from "./form";
import { orDash, RecordList } from "./record-list";
import { useStats } from "./use-stats";

const formatAverage = (strokes: number): string => formatScore(inTenths(strokes));

function Totals({ stats, daily }: { stats: PlayerStats; daily: DailyRecord | undefined }): ReactNode {
  const groups = {
    [t("stats.wins")]: {
      [t("stats.played")]: formatNumber(stats.played),
      [t("stats.won")]: formatNumber(stats.won),
      [t("stats.wonUnassisted")]: formatNumber(stats.wonUnassisted),
      [t("stats.wonFirstTry")]: formatNumber(stats.wonFirstTry),
      [t("stats.winRate")]: formatPercent(stats.won / stats.played),
    },
    [t("stats.scoring")]: {
      [t("stats.averageScore")]: orDash(stats.averageScore, formatAverage),
      [t("stats.averageFirstScore")]: orDash(stats.averageFirstScore, formatAverage),
      [t("stats.strokesOverBest")]: orDash(stats.strokesOverBest, formatAverage),
      [t("stats.bestRound")]: orDash(stats.bestRound, formatScore),
      [t("stats.fastestWin")]: orDash(stats.fastestWinMs, formatTime),
    },
    [t("stats.streaks")]: {
      [t("stats.finishedStreak")]: orDash(daily?.finishedStreak, (streak) => t("stats.streak", streak)),
      [t("stats.dailyStreak")]: orDash(daily?.streak, (streak) => t("stats.streak", streak)),
      [t("stats.winStreak")]: t("stats.streak", stats.winStreak),
    },
  };
  return (
    <>
      {stats.firstTrend.length > 0 && <Form scores={stats.firstTrend} />}
      <div className="grid gap-4 md:grid-cols-3">
        {Object.entries(groups).map(([heading, figures]) => (
          <RecordList key={heading} heading={heading} figures={figures} />
        ))}
        {stats.trend.length > 1 && (
          <div className="panel md:col-span-3">
            <ScoreChart label={t("stats.scores")} scores={stats.scores} />
          </div>
        )}
      </div>
      <p className="note m-0">{t("stats.about")}</p>
    </>
  );
}

/** Every figure, at one level or at all. */
export function PlayerRecord({ rules, daily }: { rules: Rules; daily: DailyRecord | undefined }): ReactNode {
  const [level, setLevel] = useState<Level | "all">("all");
  const stats = useStats(rules, level === "all" ? undefined : level);
  return (
    <>
      <div className="md:w-1/2">
        <Segmented
          legend={t("stats.level")}
          options={{ all: t("stats.all"), ...texts("levelNames") }}
          value={level}
          onChange={setLevel}
        />
      </div>
      <Loaded answer={stats}>
        {(data) =>
          data.played === 0 ? (
            <p className="panel m-0">{t("stats.noneOfKind")}</p>
          ) : (
            <Totals stats={data} daily={daily} />
          )
        }
      </Loaded>
    </>
  );
}
