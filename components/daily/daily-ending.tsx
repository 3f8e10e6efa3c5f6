import type { ReactNode } from "react";
import { dailyPath, resultOf } from "@/lib/client/daily";
import { outcomeOf, type SavedGame } from "@/lib/client/games/saved-game";
import { dailyText as text, MEDAL_NAMES } from "@/lib/messages/daily";
import { captionText } from "@/lib/messages/table";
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
    [text.streak]: (isCounted ? record.data?.finishedStreak.current : null) ?? UNKNOWN,
    [text.place(!!ranked?.isTied)]: ranked ? text.placeOf(ranked.rank, ranked.players) : UNKNOWN,
    ...(date === today && { [text.nextDaily]: <Countdown /> }),
  };

  return (
    <>
      <div aria-live="polite" className="grid justify-items-center gap-1">
        {resultOf(game).score !== outcomeOf(game).score && <p className="note">{text.firstTryCounts}</p>}
        {ranked?.medal && (
          <p className="flex items-center gap-2 font-display text-xl">
            <MedalIcon medal={ranked.medal} />
            <span>{MEDAL_NAMES[ranked.medal]}</span>
          </p>
        )}
        {!!ranked?.beaten && <p className="note">{text.beaten(ranked.beaten)}</p>}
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
            {captionText.playToday}
          </a>
        )}
        <ShareButton label={text.share} text={daily.shareText()} isPrimary={!hasNewer && !isChallenged} />
      </div>
    </>
  );
}
