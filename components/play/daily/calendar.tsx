import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { addDays, DAYS_OPEN, monthOf } from "@/lib/api/calendar";
import type { DailyRecord } from "@/lib/api/daily";
import { datesOfMonth, datesWithoutMedal } from "@/lib/api/daily-months";
import { dailyPath } from "@/lib/client/daily";
import { type Medal, MEDALS } from "@/lib/engine/medal";
import type { Rules } from "@/lib/engine/rules";
import { monthName } from "@/lib/messages/daily";
import { formatDate } from "@/lib/messages/formats";
import { t, texts } from "@/lib/messages/t";
import { Trophy } from "../../honours/trophy";
import { MedalIcon } from "../../honours/medal";

interface CalendarProps {
  rules: Rules;
  date: string;
  today: string;
  /** Undefined until it is known. */
  days: DailyRecord["days"] | undefined;
}

type Day = DailyRecord["days"][number];

const resultOn = ({ medal, lateMedal, won, finishedInTime }: Day): Medal | "won" | "finished" | "played" =>
  medal ?? lateMedal ?? (won ? "won" : finishedInTime ? "finished" : "played");

function describeDay(day: Day): string {
  const words = t(`calendar.days.${resultOn(day)}`, { date: formatDate(day.date) });
  return day.lateMedal ? t("calendar.lateDay", { day: words }) : words;
}

function MonthTrophy({ month, days }: { month: string; days: Day[] }): ReactNode {
  const [all, missing] = [datesOfMonth(month).length, datesWithoutMedal(month, days).length];
  return (
    <p className="month-trophy">
      <Trophy isWon={missing === 0} />
      <span>
        {missing === 0 ? t("calendar.trophyWon") : t("calendar.toTrophy", { medals: all - missing, days: all })}
      </span>
    </p>
  );
}

export function Calendar({ rules, date, today, days }: CalendarProps): ReactNode {
  const [month, setMonth] = useState(monthOf(date));
  const oldest = addDays(today, -DAYS_OPEN);
  const dates = datesOfMonth(month);
  const firstColumn = ((new Date(month).getUTCDay() + 6) % 7) + 1;
  const [earlier, later] = [monthOf(addDays(month, -1)), monthOf(addDays(month, 31))];

  return (
    <section className="panel px-3" aria-label={t("calendar.label")}>
      <div className="mb-1 flex items-center justify-between">
        <button
          type="button"
          className="icon-button disabled:opacity-30"
          aria-label={t("calendar.earlier")}
          disabled={month <= oldest}
          onClick={() => setMonth(earlier)}
        >
          <ChevronLeft />
        </button>
        <h3 className="m-0" aria-live="polite">
          {monthName(month)}
        </h3>
        <button
          type="button"
          className="icon-button disabled:opacity-30"
          aria-label={t("calendar.later")}
          disabled={later > today}
          onClick={() => setMonth(later)}
        >
          <ChevronRight />
        </button>
      </div>
      <div className="calendar">
        {Object.values(texts("calendar.weekdays")).map((weekday) => (
          <span key={weekday} className="eyebrow" aria-hidden>
            {weekday}
          </span>
        ))}
        {dates.map((day, index) => {
          const style = index === 0 ? { gridColumnStart: firstColumn } : undefined;
          const played = days?.find((played) => played.date === day);
          const medal = played?.medal ?? played?.lateMedal;
          if (day < oldest || day > today) {
            return (
              <span key={day} className="text-muted" style={style} aria-hidden>
                {index + 1}
              </span>
            );
          }
          return (
            <a
              key={day}
              href={dailyPath(rules, day)}
              style={style}
              data-result={played && resultOn(played)}
              data-late={played?.lateMedal ? "" : undefined}
              aria-current={day === date ? "date" : undefined}
              aria-label={played ? describeDay(played) : formatDate(day)}
            >
              <span>{index + 1}</span>
              {medal && <MedalIcon medal={medal} />}
            </a>
          );
        })}
      </div>
      {days && <MonthTrophy month={month} days={days} />}
      <ul className="note mt-3 flex flex-wrap justify-center gap-x-3 gap-y-1 text-sm">
        {MEDALS.map((medal) => (
          <li key={medal} className="flex items-center gap-1">
            <MedalIcon medal={medal} />
            <span className="sr-only">{t(`medalNames.${medal}`)}</span>
            <span>{t(`medalRules.${medal}`)}</span>
          </li>
        ))}
        <li className="flex items-center gap-1">
          <span className="late-key" />
          <span>{t("calendar.late")}</span>
        </li>
      </ul>
      <p className="note px-2">{t("calendar.about")}</p>
    </section>
  );
}
