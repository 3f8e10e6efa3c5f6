import { type ReactNode, useEffect } from "react";
import { canImprove, dailyPath, datedPath } from "@/lib/client/daily";
import { isFinished, isStarted, type SavedGame } from "@/lib/client/games/saved-game";
import { setPreferences } from "@/lib/client/preferences";
import { resultOf } from "@/lib/engine/result";
import { RULE_SETS } from "@/lib/engine/rules";
import { ruleName } from "@/lib/messages/cards";
import { formatDate } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { Loaded } from "../../data/loaded";
import { useAnswer } from "../../data/use-answer";
import type { Seat } from "../use-seat";
import { ReportName } from "../../friends/report-name";
import { Figures } from "../../ui/figures";
import { Rich } from "../../ui/rich";
import { ShareButton } from "../../ui/share-button";
import { Calendar } from "./calendar";
import { CatchUpNote, Standings, StandingText } from "./standings";
import { Countdown } from "../../ui/today";
import { useDaily } from "./use-daily";

/** Keeps a game in one of the seat's sets for as long as it belongs there. */
function useListed(games: Set<string>, id: string, belongs: boolean): void {
  useEffect(() => {
    if (!belongs) return;
    games.add(id);
    return () => void games.delete(id);
  }, [games, id, belongs]);
}

export default function DailyPanel({ seat, game, date }: { seat: Seat; game: SavedGame; date: string }): ReactNode {
  const { id, rules } = game;
  const daily = useDaily(game, date);
  const { today, board, record, standing } = daily;
  const band = useAnswer("GET /api/daily", { query: { rules, date } }).data?.band;

  useListed(seat.unranked, id, standing.code !== "open");
  useListed(seat.catchingUp, id, canImprove(daily.catchUp));

  // Past midnight `/daily` means the new date. A game in play takes its own into the address; an untouched one gives way.
  const isOvertaken = date !== today && !isFinished(game);
  const hasBegun = isStarted(game);
  useEffect(() => {
    if (!isOvertaken || location.pathname !== "/daily" || location.search.includes("date=")) return;
    if (hasBegun) history.replaceState(null, "", datedPath(rules, date));
    else location.reload();
  }, [isOvertaken, hasBegun, rules, date]);

  return (
    <section className="mb-10">
      <h2 className="mt-0">{t("daily.title", { date: formatDate(date) })}</h2>
      {band && <p className="lead">{t(`daily.bands.${band}`)}</p>}
      <div className="grid items-start gap-4 md:grid-cols-[3fr_2fr]">
        <div className="panel">
          <nav aria-label={t("site.ruleSet")} className="segmented mb-4">
            {RULE_SETS.map((option) => (
              <a
                key={option}
                href={dailyPath(option, date)}
                aria-current={option === rules || undefined}
                onClick={() => setPreferences({ rules: option })}
              >
                {ruleName(option)}
              </a>
            ))}
          </nav>
          <Loaded answer={board}>
            {(data) => (
              <>
                <p className="font-semibold" aria-live="polite">
                  <StandingText daily={daily} date={date} />
                </p>
                <CatchUpNote daily={daily} date={date} />
                <Standings board={data} />
                <ReportName players={data.top} place={{ rules, date }} />
              </>
            )}
          </Loaded>
          <p className="note">
            <Rich id="daily.aboutRanking" links={{ account: "/account" }} />
          </p>
        </div>
        <div className="grid gap-4">
          <div className="panel grid gap-3">
            <Loaded answer={record}>
              {({ finishedStreak, streak }) => (
                <Figures
                  className="grid grid-cols-2 gap-y-4"
                  values={{
                    [t("daily.streak")]: finishedStreak.current,
                    [t("daily.bestStreak")]: finishedStreak.best,
                    [t("daily.winStreak")]: streak.current,
                    [t("daily.nextDaily")]: <Countdown />,
                  }}
                />
              )}
            </Loaded>
            <p className="note m-0 text-center">{t("daily.aboutStreak")}</p>
            {!isFinished(game) && standing.code === "ranked" && resultOf(game).first && (
              <ShareButton label={t("daily.share")} text={daily.shareText()} />
            )}
          </div>
          <Calendar rules={rules} date={date} today={today} days={record.data?.days} />
        </div>
      </div>
    </section>
  );
}
