"use client";

import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { DailyRecord } from "@/lib/api/daily";
import type { PlayerStats } from "@/lib/api/stats";
import { hasUnsentMoves } from "@/lib/client/games/saved-game";
import { localDate } from "@/lib/client/local-date";
import { DIFFICULTY_NAMES, formatScore, formatTime } from "@/lib/client/wording";
import { DEFAULT_RULES, RULE_NAMES, type Rules } from "@/lib/engine/rules";
import { SignedOutNotice } from "../account/signed-out-notice";
import { LineChart } from "../charts/line-chart";
import { ScoreChart } from "../charts/score-chart";
import { Figures } from "../ui/figures";
import { Segmented } from "../ui/segmented";
import { useStartedGames, useSyncState } from "../ui/use-client";
import { useFetched } from "../ui/use-fetched";

const AVERAGED_GAMES = 10;

const orDash = (value: number | null, format: (value: number) => string): string =>
  value === null ? "–" : format(value);
const oneDecimal = (value: number): string => formatScore(Math.round(value * 10) / 10 + 0);

function Trend({ scores }: { scores: number[] }): ReactNode {
  const averages = scores.map((_, index) => {
    const recent = scores.slice(Math.max(0, index + 1 - AVERAGED_GAMES), index + 1);
    return recent.reduce((sum, score) => sum + score) / recent.length;
  });
  const [low, high] = [Math.floor(Math.min(-1, ...scores) / 5) * 5, Math.ceil(Math.max(5, ...scores) / 5) * 5];
  return (
    <LineChart
      label={`Your last ${scores.length} scores. The line averages up to ${AVERAGED_GAMES} of them, and lower is better`}
      summary={scores.map(formatScore).join(", ")}
      values={averages}
      ticks={[low, 0, high].map((value) => ({ value, label: formatScore(value) }))}
      points={scores.map((value, index) => ({ index, value, kind: "dot" }))}
    />
  );
}

function Results({ stats, daily }: { stats: PlayerStats; daily: DailyRecord | undefined }): ReactNode {
  const figures = {
    Played: stats.played,
    Won: stats.won,
    "Won unassisted": stats.wonUnassisted,
    "Win rate": `${Math.round((stats.won / stats.played) * 100)}%`,
    "Win streak": stats.winStreak.current,
    "Best win streak": stats.winStreak.best,
    "Daily streak": daily?.streak.current ?? "–",
    "Best daily streak": daily?.streak.best ?? "–",
    "Average score": orDash(stats.averageScore, oneDecimal),
    "Strokes over best": orDash(stats.strokesOverBest, oneDecimal),
    "Fastest win": orDash(stats.fastestWinMs, formatTime),
    "Best round": orDash(stats.bestRound, formatScore),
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
            <ScoreChart label="Finished games at each score" scores={stats.scores} />
          </div>
        </div>
      )}
      <p className="note m-0">
        A game counts once, from its first move. Scores are those of finished games, and leaving a game unfinished ends
        a win streak. The daily streak covers all rule sets.
      </p>
    </>
  );
}

export function Statistics(): ReactNode {
  const games = useStartedGames();
  const { player, trouble } = useSyncState();
  const [chosenRules, setRules] = useState<Rules>();
  const [difficulty, setDifficulty] = useState<"all" | keyof typeof DIFFICULTY_NAMES>("all");
  const rules = chosenRules ?? games[0]?.rules ?? DEFAULT_RULES;

  const version = `${player?.id} ${games.filter(hasUnsentMoves).length}`;
  const query = new URLSearchParams({ rules, ...(difficulty !== "all" && { difficulty }) });
  const { data: stats, error, reload } = useFetched<PlayerStats>(player ? `/api/me/stats?${query}` : null, version);
  const daily = useFetched<DailyRecord>(player ? `/api/me/dailies?today=${localDate()}` : null, version).data;

  const askAgain = useEffectEvent(reload);
  useEffect(() => {
    if (stats?.ungraded) askAgain();
  }, [stats]);

  const problem =
    error?.message ?? (!player && trouble === "unreachable" && "Statistics need a connection to the site.");
  return (
    <div className="grid gap-4">
      <div className="grid gap-4 md:grid-cols-2">
        <Segmented legend="Rule set" options={RULE_NAMES} value={rules} onChange={setRules} />
        <Segmented
          legend="Difficulty"
          options={{ all: "All", ...DIFFICULTY_NAMES }}
          value={difficulty}
          onChange={setDifficulty}
        />
      </div>
      <SignedOutNotice />
      {problem && <p className="problem">{problem}</p>}
      {stats && stats.played > 0 && <Results stats={stats} daily={daily} />}
      {!problem && ((player === null && !trouble) || stats?.played === 0) && (
        <p>
          No games here yet. <a href="/">Play one</a>, and your figures will appear.
        </p>
      )}
    </div>
  );
}
