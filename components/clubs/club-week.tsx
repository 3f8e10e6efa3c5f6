import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { mondayOf } from "@/lib/api/calendar";
import type { Club, ClubWeek as Week } from "@/lib/api/clubs";
import { DAYS_COUNTED, MISSED_DAY } from "@/lib/engine/club-week";
import { formatDate, formatList, formatScore } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { WideTable } from "../ui/wide-table";
import { memberName } from "./names";

/** A mark for the eye, and words for a screen reader. */
const Spoken = ({ shown, said }: { shown: ReactNode; said: string }): ReactNode => (
  <>
    <span aria-hidden>{shown}</span>
    <span className="sr-only">{said}</span>
  </>
);

function Days({
  row: { rank, scores, counted, toPlay },
  days,
}: {
  row: Week["table"][number];
  days: Week["days"];
}): ReactNode {
  const missed = days.flatMap(({ isRevealed }, day) =>
    isRevealed && scores[day] === null && !toPlay.includes(day) ? day : [],
  );
  // Shown at their cost, so that the total can be added up.
  const charged = rank === null ? [] : missed.slice(0, DAYS_COUNTED - counted.length);
  function cell(score: number | null, day: number): ReactNode {
    if (toPlay.includes(day)) return <Spoken shown="…" said={t("clubWeek.toPlay")} />;
    if (charged.includes(day))
      return (
        <Spoken
          shown={<i className="text-muted">{MISSED_DAY}</i>}
          said={t("clubWeek.charged", { missedDay: MISSED_DAY })}
        />
      );
    if (score === null)
      return missed.includes(day) && <Spoken shown={t("clubWeek.nothing")} said={t("clubWeek.noScore")} />;
    if (counted.includes(day)) return <strong>{formatScore(Math.min(score, MISSED_DAY))}</strong>;
    return (
      <Spoken shown={<s className="text-muted">{formatScore(score)}</s>} said={t("clubWeek.dropped", { score })} />
    );
  }
  return scores.map((score, day) => <td key={day}>{cell(score, day)}</td>);
}

export function ClubWeek({ club, today }: { club: Club; today: string }): ReactNode {
  const { days, table } = club.week;
  const monday = days[0].date;
  const you = club.members.find(({ isYou }) => isYou)?.id;
  return (
    <section className="panel">
      <h2 className="text-[1.6rem]">
        {monday === mondayOf(today)
          ? t("clubWeek.thisWeek")
          : t("clubWeek.title", { monday: formatDate(monday, { day: "numeric", month: "long" }) })}
      </h2>
      {table.length === 0 ? (
        <p>{t("clubWeek.beforeClub")}</p>
      ) : (
        <div className="max-sm:-mx-4">
          <WideTable label={t("clubWeek.label")} className="club-week">
            <thead>
              <tr>
                <th scope="col">{t("clubWeek.player")}</th>
                <th scope="col">{t("clubWeek.total")}</th>
                {days.map(({ date }) => (
                  <th key={date} scope="col">
                    <Spoken
                      shown={formatDate(date, { weekday: "narrow" })}
                      said={formatDate(date, { weekday: "long" })}
                    />
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {table.map((row) => (
                <tr key={row.member} aria-current={row.member === you || undefined}>
                  <th scope="row">
                    <span className="note">{row.rank}</span>
                    <span>{memberName(club, row.member)}</span>
                  </th>
                  <td className="font-display text-xl">
                    {row.rank === null ? (
                      <Spoken shown={t("clubWeek.nothing")} said={t("clubWeek.noScore")} />
                    ) : (
                      formatScore(row.total)
                    )}
                  </td>
                  <Days row={row} days={days} />
                </tr>
              ))}
            </tbody>
          </WideTable>
        </div>
      )}
      <p className="note">{t("clubWeek.about", { daysCounted: DAYS_COUNTED, missedDay: MISSED_DAY })}</p>
      {table.some(({ toPlay }) => toPlay.length > 0) && <p className="note">{t("clubWeek.aboutToPlay")}</p>}
      {table.length > 0 && !table.some(({ member }) => member === you) && (
        <p className="note">{t("clubWeek.joinedLater")}</p>
      )}
      {days.some(({ date, isRevealed }) => date <= today && !isRevealed) && (
        <p className="note">{t("clubWeek.leftOut")}</p>
      )}
    </section>
  );
}

export function PastWinners({ club }: { club: Club }): ReactNode {
  return (
    <section className="panel">
      <h2 className="text-[1.6rem]">{t("clubWeek.winners")}</h2>
      {club.winners.length === 0 ? (
        <p className="note">{t("clubWeek.noWinners")}</p>
      ) : (
        <ul className="mb-0 grid gap-2">
          {club.winners.map(({ week, total, members }) => (
            <li key={week} className="flex min-w-0 items-center gap-3 leading-tight">
              <span className="medal" data-medal="gold">
                <Trophy />
              </span>
              <div className="min-w-0">
                <strong>
                  {formatList(members.map((id) => (id === null ? t("clubWeek.formerMember") : memberName(club, id))))}
                </strong>
                <div className="note">{t("clubWeek.won", { monday: formatDate(week), total })}</div>
              </div>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
