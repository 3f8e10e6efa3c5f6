"use client";

import { type ReactNode, useState } from "react";
import type { DailyRecord } from "@/lib/api/daily";
import type { PlayerStats } from "@/lib/api/stats";
import { type Focus, whatToWorkOn } from "@/lib/client/history";
import { localDate } from "@/lib/client/local-date";
import type { Level } from "@/lib/engine/deal";
import { DEFAULT_RULES, type Rules } from "@/lib/engine/rules";
import { words } from "@/lib/messages/words";
import { formatTime } from "@/lib/messages/formats";
import { SignedOutNotice } from "../account/signed-out-notice";
import { ScoreChart } from "../charts/score-chart";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { NothingYet } from "../games/nothing-yet";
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

function WorkOn({ focuses }: { focuses: Focus[] }): ReactNode {
  return (
    <section>
      <h2 className="mt-3">{words.statsText.workOn}</h2>
      <div className="topics">
        {focuses.map(({ code, count, of }) => (
          <div key={code} className="panel">
            <h3>{words.FOCUSES[code].title}</h3>
            <p className="mt-0">
              <Rich text={words.FOCUSES[code].advice(count, of)} links={LINKS} />
            </p>
          </div>
        ))}
      </div>
    </section>
  );
}

function PlayerRecord({ stats, daily }: { stats: PlayerStats; daily: DailyRecord | undefined }): ReactNode {
  const groups = {
    [words.statsText.wins]: {
      [words.statsText.played]: words.formatNumber(stats.played),
      [words.statsText.won]: words.formatNumber(stats.won),
      [words.statsText.wonUnassisted]: words.formatNumber(stats.wonUnassisted),
      [words.statsText.wonFirstTry]: words.formatNumber(stats.wonFirstTry),
      [words.statsText.winRate]: words.formatPercent(stats.won / stats.played),
    },
    [words.statsText.scoring]: {
      [words.statsText.averageScore]: orDash(stats.averageScore, words.formText.figure),
      [words.statsText.averageFirstScore]: orDash(stats.averageFirstScore, words.formText.figure),
      [words.statsText.strokesOverBest]: orDash(stats.strokesOverBest, words.formText.figure),
      [words.statsText.bestRound]: orDash(stats.bestRound, words.formatScore),
      [words.statsText.fastestWin]: orDash(stats.fastestWinMs, formatTime),
    },
    [words.statsText.streaks]: {
      [words.statsText.finishedStreak]: orDash(daily?.finishedStreak, words.statsText.streak),
      [words.statsText.dailyStreak]: orDash(daily?.streak, words.statsText.streak),
      [words.statsText.winStreak]: words.statsText.streak(stats.winStreak),
    },
  };
  return (
    <section aria-label={words.statsText.record}>
      <h2 className="mt-3">{words.statsText.record}</h2>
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
            <ScoreChart label={words.statsText.scores} scores={stats.scores} />
          </div>
        )}
      </div>
      <p className="note">{words.statsText.about}</p>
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
        <Segmented legend={words.siteText.ruleSet} options={words.RULE_NAMES} value={rules} onChange={setRules} />
        <Segmented
          legend={words.statsText.level}
          options={{ all: words.statsText.all, ...words.LEVEL_NAMES }}
          value={level}
          onChange={setLevel}
        />
      </div>
      <SignedOutNotice />
      {fresh?.since && (
        <p role="status" className="note m-0">
          {words.freshStartText.since(fresh.since)}
        </p>
      )}
      {player && (
        <Loaded answer={stats}>
          {(data) =>
            data.played === 0 ? (
              <NothingYet message={fresh?.since ? words.freshStartText.noneSince : words.statsText.noneOfKind} />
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
      {!player && trouble === "unreachable" && <p className="problem">{words.statsText.offline}</p>}
      {player === null && !trouble && <NothingYet message={words.statsText.empty} />}
    </div>
  );
}
