"use client";

import { type ReactNode, useState } from "react";
import type { DailyRecord } from "@/lib/api/daily";
import type { PlayerStats } from "@/lib/api/stats";
import { localDate } from "@/lib/client/local-date";
import { DEFAULT_RULES, type Rules } from "@/lib/engine/rules";
import { LEVEL_NAMES, RULE_NAMES } from "@/lib/messages/cards";
import { formatPercent, formatScore, formatTime } from "@/lib/messages/format";
import { statsText as text } from "@/lib/messages/records";
import { siteText } from "@/lib/messages/site";
import { SignedOutNotice } from "../account/signed-out-notice";
import { LineChart } from "../charts/line-chart";
import { ScoreChart } from "../charts/score-chart";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { Figures } from "../ui/figures";
import { Rich } from "../ui/rich";
import { Segmented } from "../ui/segmented";
import { useStartedGames, useSyncState } from "../ui/use-client";

const AVERAGED_GAMES = 10;
const GRADING_POLL_MS = 200;

const whileUngraded = (stats: PlayerStats | undefined): number => (stats?.ungraded ? GRADING_POLL_MS : 0);

const orDash = (value: number | null, format: (value: number) => string): string =>
  value === null ? "–" : format(value);
const oneDecimal = (value: number): string => formatScore(Math.round(value * 10) / 10);

function Trend({ scores }: { scores: number[] }): ReactNode {
  const averages = scores.map((_, index) => {
    const recent = scores.slice(Math.max(0, index + 1 - AVERAGED_GAMES), index + 1);
    return recent.reduce((sum, score) => sum + score) / recent.length;
  });
  const [low, high] = [Math.floor(Math.min(-1, ...scores) / 5) * 5, Math.ceil(Math.max(5, ...scores) / 5) * 5];
  return (
    <LineChart
      label={text.trend(scores.length, AVERAGED_GAMES)}
      facts={scores.map(formatScore)}
      values={averages}
      ticks={[low, 0, high].map((value) => ({ value, label: formatScore(value) }))}
      points={scores.map((value, index) => ({ index, value, kind: "dot" }))}
    />
  );
}

function Results({ stats, daily }: { stats: PlayerStats; daily: DailyRecord | undefined }): ReactNode {
  const figures = {
    [text.played]: stats.played,
    [text.won]: stats.won,
    [text.wonUnassisted]: stats.wonUnassisted,
    [text.winRate]: formatPercent(stats.won / stats.played),
    [text.winStreak]: stats.winStreak.current,
    [text.bestWinStreak]: stats.winStreak.best,
    [text.dailyStreak]: daily?.streak.current ?? "–",
    [text.bestDailyStreak]: daily?.streak.best ?? "–",
    [text.averageScore]: orDash(stats.averageScore, oneDecimal),
    [text.strokesOverBest]: orDash(stats.strokesOverBest, oneDecimal),
    [text.wonFirstTry]: stats.wonFirstTry,
    [text.averageFirstScore]: orDash(stats.averageFirstScore, oneDecimal),
    [text.fastestWin]: orDash(stats.fastestWinMs, formatTime),
    [text.bestRound]: orDash(stats.bestRound, formatScore),
  };
  return (
    <>
      <Figures className="panel grid grid-cols-2 gap-y-6 py-6 sm:grid-cols-4" values={figures} />
      {stats.trend.length > 1 && (
        <div className="grid gap-4 md:grid-cols-2">
          <div className="panel">
            <Trend scores={stats.trend} />
          </div>
          <div className="panel">
            <ScoreChart label={text.scores} scores={stats.scores} />
          </div>
        </div>
      )}
      <p className="note m-0">{text.about}</p>
    </>
  );
}

const NoGames = (): ReactNode => (
  <p>
    <Rich text={text.empty} links={{ table: "/" }} />
  </p>
);

export function Statistics(): ReactNode {
  const games = useStartedGames();
  const { player, trouble } = useSyncState();
  const [chosenRules, setRules] = useState<Rules>();
  const [difficulty, setDifficulty] = useState<"all" | keyof typeof LEVEL_NAMES>("all");
  const rules = chosenRules ?? games[0]?.rules ?? DEFAULT_RULES;

  const query = { rules, difficulty: difficulty === "all" ? undefined : difficulty };
  const stats = useAnswer("GET /api/me/stats", player ? { query } : null, whileUngraded);
  const daily = useAnswer("GET /api/me/dailies", player ? { query: { today: localDate() } } : null).data;

  return (
    <div className="grid gap-4">
      <div className="grid gap-4 md:grid-cols-2">
        <Segmented legend={siteText.ruleSet} options={RULE_NAMES} value={rules} onChange={setRules} />
        <Segmented
          legend={siteText.difficulty}
          options={{ all: text.all, ...LEVEL_NAMES }}
          value={difficulty}
          onChange={setDifficulty}
        />
      </div>
      <SignedOutNotice />
      {player && (
        <Loaded answer={stats}>
          {(data) => (data.played > 0 ? <Results stats={data} daily={daily} /> : <NoGames />)}
        </Loaded>
      )}
      {!player && trouble === "unreachable" && <p className="problem">{text.offline}</p>}
      {player === null && !trouble && <NoGames />}
    </div>
  );
}
