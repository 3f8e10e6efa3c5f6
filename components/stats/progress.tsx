"use client";

import { type ReactNode, useId, useState } from "react";
import { DEFAULT_RULES, type Rules } from "@/lib/engine/rules";
import { formatMoment } from "@/lib/messages/formats";
import { t, texts } from "@/lib/messages/t";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { NothingYet } from "../records/nothing-yet";
import { SignedOutNotice } from "../records/signed-out-notice";
import { Segmented } from "../ui/segmented";
import { useStartedGames, useSyncState } from "../ui/use-client";
import { useToday } from "../ui/use-today";
import { CoachingPanels } from "./coaching";
import { FreshStart } from "./fresh-start";
import { Honours } from "./honours";
import { LatestGames } from "./my-games";
import { PlayerRecord } from "./player-record";
import { PuzzlePanels } from "./puzzle-record";
import { useStats } from "./use-stats";

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="grid grid-cols-1 gap-4">
      <h2 id={id} className="mt-3 mb-0">
        {title}
      </h2>
      {children}
    </section>
  );
}

function PlayerProgress({ playerId }: { playerId: string }): ReactNode {
  const [games, today] = [useStartedGames(), useToday()];
  const [chosenRules, setRules] = useState<Rules>();
  const rules = chosenRules ?? games[0]?.rules ?? DEFAULT_RULES;
  const stats = useStats(rules);
  const daily = useAnswer("GET /api/me/dailies", { query: { today } });
  const fresh = useAnswer("GET /api/me/fresh-start", {}).data;

  return (
    <>
      <div className="md:w-1/2">
        <Segmented legend={t("site.ruleSet")} options={texts("ruleNames")} value={rules} onChange={setRules} />
      </div>
      {fresh?.since && <p className="note m-0">{t("freshStart.since", { time: formatMoment(fresh.since) })}</p>}
      <Loaded answer={stats}>
        {(data) => (
          <>
            <Part title={t("honours.title")}>
              <Loaded answer={daily}>
                {(record) => <Honours rules={rules} today={today} stats={data} daily={record} />}
              </Loaded>
            </Part>
            <Part title={t("stats.coaching")}>
              {data.played === 0 ? (
                <NothingYet message={t(fresh?.since ? "freshStart.noneSince" : "stats.noneUnderRules")} />
              ) : (
                <CoachingPanels rules={rules} stats={data} />
              )}
            </Part>
            <Part title={t("pageNames./puzzles")}>
              <PuzzlePanels rules={rules} />
            </Part>
            {data.played > 0 && (
              <Part title={t("stats.record")}>
                <PlayerRecord rules={rules} daily={daily.data} />
              </Part>
            )}
            <Part title={t("pages.games.title")}>
              <LatestGames />
            </Part>
            {fresh && (fresh.since || data.played > 0) && <FreshStart playerId={playerId} since={fresh.since} />}
          </>
        )}
      </Loaded>
    </>
  );
}

/** What the player has done, then what to do next, and then every figure and game. */
export function Progress(): ReactNode {
  const { player, trouble } = useSyncState();
  return (
    <div className="grid grid-cols-1 gap-4">
      <SignedOutNotice />
      {player && <PlayerProgress playerId={player.id} />}
      {!player && trouble === "unreachable" && <p className="problem m-0">{t("stats.offline")}</p>}
      {!player && trouble && (
        <Part title={t("pages.games.title")}>
          <LatestGames />
        </Part>
      )}
      {player === null && !trouble && <NothingYet message={t("stats.empty")} />}
    </div>
  );
}
