import { addDays, DAYS_OPEN, monthOf } from "@/lib/api/calendar";
import type { DailyRecord, Leaderboard } from "@/lib/api/daily";
import { type CatchUp, catchUpOf, datedPath, dailyResultOf, type Ranking, rankingOf } from "@/lib/client/daily";
import type { SavedGame } from "@/lib/client/games/saved-game";
import type { Medal } from "@/lib/engine/medal";
import { shareDaily } from "@/lib/messages/daily";
import { type Answer, useAnswer } from "../../data/use-answer";
import { useSyncState } from "../../ui/use-client";
import { useInTime } from "../../ui/today";
import { useToday } from "../../ui/use-today";

const NO_STREAK = { current: 0, best: 0 };
const NO_RECORD: DailyRecord = { days: [], streak: NO_STREAK, finishedStreak: NO_STREAK, trophies: [] };

export interface DailyState {
  today: string;
  board: Answer<Leaderboard>;
  record: Answer<DailyRecord>;
  standing: Ranking;
  /** Whether finishing this game would add its date to the streak. */
  canAddToStreak: boolean;
  catchUp: CatchUp;
  /** This game's: the day's own, or a catch-up medal. */
  medal: Medal | null;
  shareText(): string;
}

/** All that is known of a game on a daily, for its ending and the panel under it. */
export function useDaily(game: SavedGame, date: string): DailyState {
  const { rules } = game;
  const [today, isInTime] = [useToday(), useInTime(date)];
  const { player, trouble } = useSyncState();
  const board = useAnswer("GET /api/daily/leaderboard", { query: { rules, date } });
  // Only someone who has never played is known to have no record without asking.
  const isNobody = player === null && !trouble;
  // No month that the calendar can show is earlier.
  const from = monthOf([date, addDays(today, -DAYS_OPEN)].sort()[0]);
  const asked = useAnswer("GET /api/me/dailies", isNobody || (!player && !trouble) ? null : { query: { today, from } });
  const record = isNobody ? { ...asked, data: NO_RECORD } : asked;
  const standing = rankingOf(game, board.data, isInTime);

  function shareText(): string {
    const { score, isAssisted, shape } = dailyResultOf(game);
    const mayBeRanked = ["ranked", "unsent", "unknown"].includes(standing.code);
    return shareDaily({
      date,
      rules,
      score,
      shape,
      medal: standing.code === "ranked" ? standing.medal : null,
      how: mayBeRanked ? null : isAssisted ? "assisted" : "practice",
      streak: record.data?.finishedStreak.current ?? 0,
      link: location.origin + datedPath(rules, date),
    });
  }

  const catchUp = catchUpOf(game, { record: record.data, board: board.data, today, isInTime });
  const medal = (standing.code === "ranked" && standing.medal) || (catchUp?.code === "earned" ? catchUp.medal : null);
  const isCounted = record.data?.days.some((day) => day.date === date && day.finishedInTime);
  return { today, board, record, standing, canAddToStreak: isInTime && !isCounted, catchUp, medal, shareText };
}
