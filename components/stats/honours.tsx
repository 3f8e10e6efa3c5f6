import type { ReactNode } from "react";
import { monthOf } from "@/lib/api/calendar";
import type { DailyRecord } from "@/lib/api/daily";
import { datesOfMonth, datesWithoutMedal } from "@/lib/api/daily-months";
import type { PlayerStats } from "@/lib/api/stats";
import { type CourseProgress, mapPath } from "@/lib/client/tour";
import { type Medal, MEDALS } from "@/lib/engine/medal";
import type { Rules } from "@/lib/engine/rules";
import { monthName } from "@/lib/messages/daily";
import { formatNumber, formatScore, formatTime } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { useAnswer } from "../data/use-answer";
import { MedalIcon } from "../honours/medal";
import { Trophy } from "../honours/trophy";
import { useTourProgress } from "../honours/use-tour-progress";
import { Figures } from "../ui/figures";
import { orDash, RecordList } from "./record-list";

const MEASURING_POLL_MS = 200;

interface HonoursProps {
  rules: Rules;
  today: string;
  stats: PlayerStats;
  daily: DailyRecord;
}

function MedalTable({ rows }: { rows: Record<string, Medal[]> }): ReactNode {
  return (
    <table className="medal-table">
      <thead>
        <tr>
          <td />
          {[...MEDALS].reverse().map((medal) => (
            <th key={medal} scope="col">
              <MedalIcon medal={medal} />
              <span className="sr-only">{t(`medalNames.${medal}`)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(rows).map(([name, medals]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {[...MEDALS].reverse().map((medal) => (
              <td key={medal}>{formatNumber(medals.filter((won) => won === medal).length)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Prize {
  name: string;
  href: string;
  medals: number;
  of: number;
}

/** The trophies won, and then the next course's and this month's. */
function prizesOf({ rules, today, daily }: HonoursProps, tour: CourseProgress[]): Prize[] {
  const nextCourse = tour.find(({ hasTrophy }) => !hasTrophy);
  const courses = tour
    .filter((progress) => progress.hasTrophy || progress === nextCourse)
    .map(({ course, medalled, holes }) => ({
      name: t(`tour.courses.${course.id}`),
      href: mapPath(rules, course),
      medals: medalled,
      of: holes.length,
    }));
  const months = [...new Set([...daily.trophies, monthOf(today)])].map((month) => {
    const of = datesOfMonth(month).length;
    const href = month === monthOf(today) ? "/daily" : `/daily?date=${month}`;
    return { name: monthName(month), href, medals: of - datesWithoutMedal(month, daily.days).length, of };
  });
  return [...courses, ...months].sort((a, b) => Number(b.medals === b.of) - Number(a.medals === a.of));
}

function TrophyShelf({ prizes }: { prizes: Prize[] }): ReactNode {
  return (
    <ul className="trophy-shelf">
      {prizes.map(({ name, href, medals, of }) => (
        <li key={href}>
          <a href={href}>
            <Trophy isWon={medals === of} />
            <strong>{name}</strong>
            <span className="note">{medals === of ? t("honours.won") : t("honours.toWin", { medals, of })}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** What the player has done: wins, streaks, medals, trophies and personal bests. */
export function Honours(props: HonoursProps): ReactNode {
  const { rules, stats, daily } = props;
  const tour = useTourProgress(rules);
  const bests = useAnswer("GET /api/me/bests", { query: { rules } }, (answer) =>
    answer?.longestRun === null ? MEASURING_POLL_MS : 0,
  ).data;
  const medals = {
    [t("honours.tour")]: tour.flatMap(({ holes }) => holes.flatMap(({ medal }) => medal ?? [])),
    [t("honours.dailies")]: daily.days.flatMap(({ medal }) => medal ?? []),
    [t("honours.caughtUp")]: daily.days.flatMap(({ lateMedal }) => lateMedal ?? []),
  };
  const prizes = prizesOf(props, tour);

  return (
    <>
      <Figures
        className="felt green honours"
        values={{
          [t("honours.wins")]: formatNumber(stats.won),
          [t("daily.streak")]: formatNumber(daily.finishedStreak.current),
          [t("honours.medals")]: formatNumber(Object.values(medals).flat().length),
          [t("honours.trophies")]: formatNumber(prizes.filter(({ medals, of }) => medals === of).length),
        }}
      />
      <div className="grid gap-4 md:grid-cols-2">
        <div className="panel md:col-span-2">
          <h3>{t("honours.trophies")}</h3>
          <TrophyShelf prizes={prizes} />
        </div>
        <div className="panel pb-3">
          <h3>{t("honours.medals")}</h3>
          <MedalTable rows={medals} />
          <p className="note mb-0">{t("honours.about")}</p>
        </div>
        <RecordList
          heading={t("honours.bests")}
          figures={{
            [t("honours.bestScore")]: orDash(bests?.bestScore, formatScore),
            [t("ending.longestRun")]: orDash(bests?.longestRun || null, formatNumber),
            [t("stats.fastestWin")]: orDash(stats.fastestWinMs, formatTime),
            [t("stats.bestRound")]: orDash(stats.bestRound, formatScore),
            [t("honours.winStreak")]: formatNumber(stats.winStreak.best),
            [t("honours.dayStreak")]: formatNumber(daily.finishedStreak.best),
          }}
        />
      </div>
    </>
  );
}
