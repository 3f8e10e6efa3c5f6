import { type ReactNode, useEffect } from "react";
import { isInTime } from "@/lib/api/calendar";
import type { Leaderboard } from "@/lib/api/daily";
import { isStarted, outcomeOf, type SavedGame } from "@/lib/client/games/saved-game";
import { setPreferences } from "@/lib/client/preferences";
import { RULE_SETS } from "@/lib/engine/rules";
import { RULE_NAMES } from "@/lib/messages/cards";
import { dailyText as text } from "@/lib/messages/daily";
import { siteText } from "@/lib/messages/site";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { Figures } from "../ui/figures";
import { Rich } from "../ui/rich";
import { ShareButton } from "../ui/share-button";
import { useSyncState } from "../ui/use-client";
import { Calendar, dailyPath, datedPath } from "./calendar";
import { Countdown, useToday } from "./countdown";
import { Standings } from "./standings";

const isPractice = (date: string): boolean => !isInTime(date, Date.now());

function shareText(game: SavedGame, date: string, board: Leaderboard | undefined, streak: number): string {
  const { score, assisted } = outcomeOf(game);
  const result = board?.you
    ? { score: board.you.score, standing: { rank: board.you.rank, players: board.players } }
    : { score, standing: assisted ? ("assisted" as const) : null };
  return text.shared({
    ...result,
    date,
    rules: game.rules,
    streak,
    link: location.origin + datedPath(game.rules, date),
  });
}

export default function DailyPanel({ game, date }: { game: SavedGame; date: string }): ReactNode {
  const { rules } = game;
  const today = useToday();
  const { player } = useSyncState();
  const { status } = outcomeOf(game);
  const board = useAnswer("GET /api/daily/leaderboard", { query: { rules, date } });
  const record = useAnswer("GET /api/me/dailies", player ? { query: { today } } : null);
  const { current, best } = record.data?.streak ?? { current: 0, best: 0 };

  // Past midnight `/daily` means the new date. A game in play takes its own into the address; an untouched one gives way.
  const isOvertaken = date !== today && status === "playing";
  const hasBegun = isStarted(game);
  useEffect(() => {
    if (!isOvertaken || location.pathname !== "/daily" || location.search.includes("date=")) return;
    if (hasBegun) history.replaceState(null, "", datedPath(rules, date));
    else location.reload();
  }, [isOvertaken, hasBegun, rules, date]);

  return (
    <section className="mb-10">
      <h2 className="mt-0">{text.title(date)}</h2>
      <div className="grid items-start gap-4 md:grid-cols-[3fr_2fr]">
        <div className="panel">
          <nav aria-label={siteText.ruleSet} className="segmented mb-4">
            {RULE_SETS.map((option) => (
              <a
                key={option}
                href={dailyPath(option, date)}
                aria-current={option === rules || undefined}
                onClick={() => setPreferences({ rules: option })}
              >
                {RULE_NAMES[option]}
              </a>
            ))}
          </nav>
          <Loaded answer={board}>
            {(data) => <Standings board={data} game={game} isPractice={isPractice(date)} />}
          </Loaded>
          <p className="note">
            <Rich text={text.aboutRanking} links={{ account: "/account" }} />
          </p>
        </div>
        <div className="grid gap-4">
          <div className="panel grid gap-4">
            <Figures
              className="justify-around"
              values={{ [text.streak]: current, [text.bestStreak]: best, [text.nextDaily]: <Countdown /> }}
            />
            <div className="flex flex-wrap gap-2 *:flex-auto empty:hidden">
              {date !== today && (
                <a href={dailyPath(rules, today)} className="button primary">
                  {text.playToday}
                </a>
              )}
              {(status !== "playing" || board.data?.you) && (
                <ShareButton label={text.share} text={shareText(game, date, board.data, current)} />
              )}
            </div>
          </div>
          <Calendar rules={rules} date={date} today={today} days={record.data?.days ?? []} />
        </div>
      </div>
    </section>
  );
}
