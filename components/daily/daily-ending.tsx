import type { ReactNode } from "react";
import { dailyPath, resultOf } from "@/lib/client/daily";
import { outcomeOf, type SavedGame } from "@/lib/client/games/saved-game";
import { words } from "@/lib/messages/words";
import { useTaken } from "../challenges/use-taken";
import { Figures } from "../ui/figures";
import { ShareButton } from "../ui/share-button";
import { MedalIcon } from "./medal";
import { StandingText } from "./standings";
import { Countdown } from "./today";
import { useDaily } from "./use-daily";

const UNKNOWN = "–";

/** The medal, streak, place and countdown, and the next step: to share them, or to go on to a newer daily. */
export function DailyEnding({ game, date }: { game: SavedGame; date: string }): ReactNode {
  const daily = useDaily(game, date);
  const { standing, record, today } = daily;
  const isChallenged = useTaken(game) !== undefined;
  const ranked = standing.code === "ranked" ? standing : null;
  // Until this ending has been counted, the streak that is known is yesterday's.
  const isCounted = !daily.canAddToStreak && !record.error;
  const hasNewer = date < today && !record.data?.days.some((day) => day.date === today && day.finishedInTime);
  const figures = {
    [words.dailyText.streak]: (isCounted ? record.data?.finishedStreak.current : null) ?? UNKNOWN,
    [words.dailyText.place(!!ranked?.isTied)]: ranked ? words.dailyText.placeOf(ranked.rank, ranked.players) : UNKNOWN,
    ...(date === today && { [words.dailyText.nextDaily]: <Countdown /> }),
  };

  return (
    <>
      <div aria-live="polite" className="grid justify-items-center gap-1">
        {resultOf(game).score !== outcomeOf(game).score && <p className="note">{words.dailyText.firstTryCounts}</p>}
        {ranked?.medal && (
          <p className="flex flex-wrap items-center justify-center gap-2 font-display text-xl">
            <MedalIcon medal={ranked.medal} />
            <span>{words.MEDAL_NAMES[ranked.medal]}</span>
          </p>
        )}
        {!!ranked?.beaten && <p className="note">{words.dailyText.beaten(ranked.beaten)}</p>}
        {!ranked && standing.code !== "open" && (
          <p className="note">
            <StandingText daily={daily} date={date} />
          </p>
        )}
      </div>
      <Figures values={figures} />
      <div className="ending-steps gap-y-1.5">
        {hasNewer && (
          <a href={dailyPath(game.rules, today)} className="button primary">
            {words.captionText.playToday}
          </a>
        )}
        <ShareButton label={words.dailyText.share} text={daily.shareText()} isPrimary={!hasNewer && !isChallenged} />
      </div>
    </>
  );
}
