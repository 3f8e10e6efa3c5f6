import { type ReactNode, useEffect } from "react";
import { isInTime } from "@/lib/api/calendar";
import type { DailyRecord, Leaderboard } from "@/lib/api/daily";
import { isOpenAttempt } from "@/lib/client/games/ranking";
import { isStarted, outcomeOf, type SavedGame } from "@/lib/client/games/saved-game";
import { formatDate } from "@/lib/client/local-date";
import { setPreferences } from "@/lib/client/preferences";
import { formatScore } from "@/lib/client/wording";
import { RULE_NAMES, RULE_SETS } from "@/lib/engine/rules";
import { Figures } from "../ui/figures";
import { ShareButton } from "../ui/share-button";
import { useSyncState } from "../ui/use-client";
import { useFetched } from "../ui/use-fetched";
import { Calendar, dailyPath, datedPath } from "./calendar";
import { Countdown, useToday } from "./countdown";
import { Standings } from "./standings";

const isPractice = (date: string): boolean => !isInTime(date, Date.now());

/** Names no card and no move. */
function shareText(game: SavedGame, date: string, board: Leaderboard | undefined, streak: number): string {
  const { score, assisted } = outcomeOf(game);
  const result = board?.you
    ? `${formatScore(board.you.score)}, number ${board.you.rank} of ${board.players}`
    : `${formatScore(score)}${assisted ? ", with help" : ""}`;
  return [
    `Golf Solitaire daily, ${formatDate(date)} (${RULE_NAMES[game.rules]})`,
    `⛳ ${result}${streak > 1 ? ` · 🔥 ${streak} days` : ""}`,
    location.origin + datedPath(game.rules, date),
  ].join("\n");
}

export default function DailyPanel({ game, date }: { game: SavedGame; date: string }): ReactNode {
  const { rules } = game;
  const today = useToday();
  const { player } = useSyncState();
  const { status } = outcomeOf(game);
  // Asked again once the server has something that could change the answer, not at every move.
  const sent = game.sentLines.length > 0 && { ...game, lines: game.sentLines };
  const version = `${player?.id} ${sent && isOpenAttempt(sent)} ${sent && outcomeOf(sent).status === "won"}`;
  const board = useFetched<Leaderboard>(`/api/daily/leaderboard?rules=${rules}&date=${date}`, version);
  const record = useFetched<DailyRecord>(player ? `/api/me/dailies?today=${today}` : null, version);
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
      <h2 className="mt-0">Daily deal, {formatDate(date)}</h2>
      <div className="grid items-start gap-4 md:grid-cols-[3fr_2fr]">
        <div className="panel">
          <nav aria-label="Rule set" className="segmented mb-4">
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
          {board.data && <Standings board={board.data} game={game} isPractice={isPractice(date)} />}
          {board.error && <p className="problem">{board.error.message}</p>}
          <p className="note">
            Only your first game on a daily is ranked, and ties share a rank. Guests are ranked too;{" "}
            <a href="/account">an account</a> puts your name to it.
          </p>
        </div>
        <div className="grid gap-4">
          <div className="panel grid gap-4">
            <Figures
              className="justify-around"
              values={{ Streak: current, "Best streak": best, "Next daily": <Countdown /> }}
            />
            <div className="flex flex-wrap gap-2 *:flex-auto empty:hidden">
              {date !== today && (
                <a href={dailyPath(rules, today)} className="button primary">
                  Play today’s daily
                </a>
              )}
              {(status !== "playing" || board.data?.you) && (
                <ShareButton label="Share your result" text={shareText(game, date, board.data, current)} />
              )}
            </div>
          </div>
          <Calendar rules={rules} date={date} today={today} days={record.data?.days ?? []} />
        </div>
      </div>
    </section>
  );
}
