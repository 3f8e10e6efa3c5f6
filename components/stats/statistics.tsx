"use client";

import { type ReactNode, useState } from "react";
import type { DailyRecord } from "@/lib/api/daily";
import type { PlayerStats } from "@/lib/api/stats";
import { type Focus, whatToWorkOn } from "@/lib/client/history";
import { localDate } from "@/lib/client/local-date";
import type { Level } from "@/lib/engine/deal";
import { DEFAULT_RULES, type Rules } from "@/lib/engine/rules";
import { LEVEL_NAMES, RULE_NAMES } from "@/lib/messages/cards";
import { formatPercent, formatScore, formatTime } from "@/lib/messages/format";
import { freshStartText } from "@/lib/messages/fresh-start";
import { FOCUSES, formText, statsText as text } from "@/lib/messages/records";
import { siteText } from "@/lib/messages/site";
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
      <h2 className="mt-3">{text.workOn}</h2>
      <div className="topics">
        {focuses.map(({ code, count, of }) => (
          <div key={code} className="panel">
            <h3>{FOCUSES[code].title}</h3>
            <p className="mt-0">
              <Rich text={FOCUSES[code].advice(count, of)} links={LINKS} />
            </p>
          </div>
        ))}
      </div>
    </section>
  );
}

function PlayerRecord({ stats, daily }: { stats: PlayerStats; daily: DailyRecord | undefined }): ReactNode {
  const groups = {
    [text.wins]: {
      [text.played]: stats.played,
      [text.won]: stats.won,
      [text.wonUnassisted]: stats.wonUnassisted,
      [text.wonFirstTry]: stats.wonFirstTry,
      [text.winRate]: formatPercent(stats.won / stats.played),
    },
    [text.scoring]: {
      [text.averageScore]: orDash(stats.averageScore, formText.figure),
      [text.averageFirstScore]: orDash(stats.averageFirstScore, formText.figure),
      [text.strokesOverBest]: orDash(stats.strokesOverBest, formText.figure),
      [text.bestRound]: orDash(stats.bestRound, formatScore),
      [text.fastestWin]: orDash(stats.fastestWinMs, formatTime),
    },
    [text.streaks]: {
      [text.finishedStreak]: orDash(daily?.finishedStreak, text.streak),
      [text.dailyStreak]: orDash(daily?.streak, text.streak),
      [text.winStreak]: text.streak(stats.winStreak),
    },
  };
  return (
    <section aria-label={text.record}>
      <h2 className="mt-3">{text.record}</h2>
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
            <ScoreChart label={text.scores} scores={stats.scores} />
          </div>
        )}
      </div>
      <p className="note">{text.about}</p>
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
        <Segmented legend={siteText.ruleSet} options={RULE_NAMES} value={rules} onChange={setRules} />
        <Segmented legend={text.level} options={{ all: text.all, ...LEVEL_NAMES }} value={level} onChange={setLevel} />
      </div>
      <SignedOutNotice />
      {fresh?.since && (
        <p role="status" className="note m-0">
          {freshStartText.since(fresh.since)}
        </p>
      )}
      {player && (
        <Loaded answer={stats}>
          {(data) =>
            data.played === 0 ? (
              <NothingYet message={fresh?.since ? freshStartText.noneSince : text.noneOfKind} />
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
      {!player && trouble === "unreachable" && <p className="problem">{text.offline}</p>}
      {player === null && !trouble && <NothingYet message={text.empty} />}
    </div>
  );
}
