"use client";

import { type ReactNode, useState } from "react";
import type { DailyRecord } from "@/lib/api/daily";
import type { PlayerStats } from "@/lib/api/stats";
import { type Focus, whatToWorkOn } from "@/lib/client/history";
import { localDate } from "@/lib/client/local-date";
import type { Level } from "@/lib/engine/deal";
import { DEFAULT_RULES, type Rules } from "@/lib/engine/rules";
import { formatMoment, formatNumber, formatPercent, formatScore, formatTime, inTenths } from "@/lib/messages/formats";
import { t, texts } from "@/lib/messages/t";
import { SignedOutNotice } from "../records/signed-out-notice";
import { ScoreChart } from "../charts/score-chart";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { NothingYet } from "../records/nothing-yet";
import { Rich } from "../ui/rich";
import { Segmented } from "../ui/segmented";
import { useStartedGames, useSyncState } from "../ui/use-client";
import { Form } from "./form";
import { HandicapPanels } from "./handicap";
import { FreshStart } from "./fresh-start";

const GRADING_POLL_MS = 200;
const LINKS = { table: "/", games: "/games", strategy: "/how-to-play#strategy", example: "/how-to-play#example" };

const whileUngraded = (stats: PlayerStats | undefined): number => (stats?.ungraded ? GRADING_POLL_MS : 0);

const orDash = <Value,>(value: Value | null | undefined, format: (value: Value) => string): string =>
  value === null || value === undefined ? "–" : format(value);

const formatAverage = (strokes: number): string => formatScore(inTenths(strokes));

function WorkOn({ focuses }: { focuses: Focus[] }): ReactNode {
  return (
    <section>
      <h2 className="mt-3">{t("stats.workOn")}</h2>
      <div className="topics">
        {focuses.map(({ code, count, of }) => (
          <div key={code} className="panel">
            <h3>{t(`focuses.${code}.title`)}</h3>
            <p className="mt-0">
              <Rich id={`focuses.${code}.advice`} values={{ count, of }} links={LINKS} />
            </p>
          </div>
        ))}
      </div>
    </section>
  );
}

function PlayerRecord({ stats, daily }: { stats: PlayerStats; daily: DailyRecord | undefined }): ReactNode {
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
    <section aria-label={t("stats.record")}>
      <h2 className="mt-3">{t("stats.record")}</h2>
      <div className="grid gap-4 md:grid-cols-3">
        {Object.entries(groups).map(([heading, figures]) => (
          <div key={heading} className="panel pb-3">
            <h3>{heading}</h3>
            <dl className="record">
              {Object.entries(figures).map(([name, value]) => (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
        {stats.trend.length > 1 && (
          <div className="panel md:col-span-3">
            <ScoreChart label={t("stats.scores")} scores={stats.scores} />
          </div>
        )}
      </div>
      <p className="note">{t("stats.about")}</p>
    </section>
  );
}

export function Statistics(): ReactNode {
  const games = useStartedGames();
  const { player, trouble } = useSyncState();
  const [chosenRules, setRules] = useState<Rules>();
  const [level, setLevel] = useState<Level | "all">("all");
  const rules = chosenRules ?? games[0]?.rules ?? DEFAULT_RULES;

  const query = { rules, difficulty: level === "all" ? undefined : level };
  const stats = useAnswer("GET /api/me/stats", player ? { query } : null, whileUngraded);
  const today = localDate();
  const daily = useAnswer("GET /api/me/dailies", player ? { query: { today, from: today } } : null).data;
  const fresh = useAnswer("GET /api/me/fresh-start", player ? {} : null).data;

  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="grid gap-x-4 gap-y-2 md:grid-cols-2">
        <Segmented legend={t("site.ruleSet")} options={texts("ruleNames")} value={rules} onChange={setRules} />
        <Segmented
          legend={t("stats.level")}
          options={{ all: t("stats.all"), ...texts("levelNames") }}
          value={level}
          onChange={setLevel}
        />
      </div>
      <SignedOutNotice />
      {fresh?.since && (
        <p role="status" className="note m-0">
          {t("freshStart.since", { time: formatMoment(fresh.since) })}
        </p>
      )}
      {player && (
        <Loaded answer={stats}>
          {(data) =>
            data.played === 0 ? (
              <NothingYet message={fresh?.since ? t("freshStart.noneSince") : t("stats.noneOfKind")} />
            ) : (
              <>
                <HandicapPanels rules={rules} />
                <WorkOn focuses={whatToWorkOn(data, level === "hard")} />
                {data.firstTrend.length > 0 && <Form scores={data.firstTrend} />}
                <PlayerRecord stats={data} daily={daily} />
              </>
            )
          }
        </Loaded>
      )}
      {player && fresh && (fresh.since || !!stats.data?.played) && (
        <FreshStart playerId={player.id} since={fresh.since} />
      )}
      {!player && trouble === "unreachable" && <p className="problem">{t("stats.offline")}</p>}
      {player === null && !trouble && <NothingYet message={t("stats.empty")} />}
    </div>
  );
}
