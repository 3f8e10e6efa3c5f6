import type { ReactNode } from "react";
import { monthOf } from "@/lib/api/calendar";
import { dailyPath, dailyResultOf } from "@/lib/client/daily";
import type { SavedGame } from "@/lib/client/games/saved-game";
import { resultOf } from "@/lib/engine/result";
import { monthName } from "@/lib/messages/daily";
import { formatPercent } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { useTaken } from "../../friends/use-taken";
import { Trophy } from "../../honours/trophy";
import { Figures } from "../../ui/figures";
import { ShareButton } from "../../ui/share-button";
import { MedalIcon } from "../../honours/medal";
import { FeatLine } from "../progress/feat-line";
import type { Gains } from "../progress/use-gains";
import { InstallOffer } from "./install-offer";
import { CatchUpNote, StandingText } from "./standings";
import { Countdown } from "../../ui/today";
import { useDaily } from "./use-daily";

const UNKNOWN = "–";
const DAYS_BEFORE_INSTALLING = 2;

export function DailyFeat({
  game,
  date,
  featWith,
}: { game: SavedGame; date: string } & Pick<Gains, "featWith">): ReactNode {
  return <FeatLine feat={featWith(useDaily(game, date).medal)} isRelaxed={false} />;
}

interface DailyEndingProps {
  game: SavedGame;
  date: string;
  /** Deals an ordinary game. */
  onAnother(): void;
}

/** The medal, streak, place and countdown, and the next step: to share them, or to go on to a newer daily. */
export function DailyEnding({ game, date, onAnother }: DailyEndingProps): ReactNode {
  const daily = useDaily(game, date);
  const { standing, record, today, catchUp, medal } = daily;
  const isChallenged = useTaken(game) !== undefined;
  const ranked = standing.code === "ranked" ? standing : null;
  // Until this ending has been counted, the streak that is known is yesterday's.
  const isCounted = !daily.canAddToStreak && !record.error;
  const hasNewer = date < today && !record.data?.days.some((day) => day.date === today && day.finishedInTime);
  const isCaughtUp = catchUp?.code === "earned";
  const hasTrophy = !!medal && record.data?.trophies.includes(monthOf(date));
  const daysPlayed = record.data?.days.filter(({ finishedInTime }) => finishedInTime).length ?? 0;
  const figures = {
    [t("daily.streak")]: (isCounted ? record.data?.finishedStreak.current : null) ?? UNKNOWN,
    [t("daily.place", { isTied: !!ranked?.isTied })]: ranked
      ? t("daily.placeOf", { rank: ranked.rank, players: ranked.players })
      : UNKNOWN,
    ...(date === today && { [t("daily.nextDaily")]: <Countdown /> }),
  };

  return (
    <>
      <div aria-live="polite" className="grid justify-items-center gap-1">
        {dailyResultOf(game).score !== resultOf(game).final?.score && (
          <p className="note">{t("daily.firstTryCounts")}</p>
        )}
        {medal && (
          <p className="flex flex-wrap items-center justify-center gap-2 font-display text-xl">
            <MedalIcon medal={medal} />
            <span>
              {isCaughtUp ? t("calendar.lateDay", { day: t(`medalNames.${medal}`) }) : t(`medalNames.${medal}`)}
            </span>
          </p>
        )}
        {hasTrophy && (
          <p className="month-trophy">
            <Trophy />
            <span>{t("daily.trophy", { month: monthName(date) })}</span>
          </p>
        )}
        {!!ranked?.beaten && (
          <p className="note">{t("daily.beaten", { share: formatPercent(Math.floor(ranked.beaten * 100) / 100) })}</p>
        )}
        {!ranked && !isCaughtUp && standing.code !== "open" && (
          <p className="note">
            <StandingText daily={daily} date={date} />
          </p>
        )}
        <CatchUpNote daily={daily} date={date} />
      </div>
      <Figures values={figures} />
      {daysPlayed >= DAYS_BEFORE_INSTALLING && <InstallOffer />}
      <div className="ending-steps gap-y-1.5">
        {hasNewer && (
          <a href={dailyPath(game.rules, today)} className="button primary">
            {t("caption.playToday")}
          </a>
        )}
        <ShareButton label={t("daily.share")} text={daily.shareText()} isPrimary={!hasNewer && !isChallenged} />
        <button type="button" className="button" onClick={onAnother}>
          {t("daily.another")}
        </button>
      </div>
    </>
  );
}
