import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { mondayOf } from "@/lib/api/calendar";
import type { Club, ClubWeek as Week } from "@/lib/api/clubs";
import { DAYS_COUNTED, MISSED_DAY } from "@/lib/engine/club-week";
import { words } from "@/lib/messages/words";
import { WideTable } from "../ui/wide-table";
import { memberName } from "./names";

/** A mark for the eye, and words for a screen reader. */
const Spoken = ({ shown, said }: { shown: ReactNode; said: string }): ReactNode => (
  <>
    <span aria-hidden>{shown}</span>
    <span className="sr-only">{said}</span>
  </>
);

function Days({ row: { rank, scores, counted }, days }: { row: Week["table"][number]; days: Week["days"] }): ReactNode {
  const missed = days.flatMap(({ isRevealed }, day) => (isRevealed && scores[day] === null ? day : []));
  // Shown at their cost, so that the total can be added up.
  const charged = rank === null ? [] : missed.slice(0, DAYS_COUNTED - counted.length);
  function cell(score: number | null, day: number): ReactNode {
    if (charged.includes(day))
      return <Spoken shown={<i className="text-muted">{MISSED_DAY}</i>} said={words.weekText.charged} />;
    if (score === null)
      return missed.includes(day) && <Spoken shown={words.weekText.nothing} said={words.weekText.noScore} />;
    if (counted.includes(day)) return <strong>{words.formatScore(Math.min(score, MISSED_DAY))}</strong>;
    return (
      <Spoken shown={<s className="text-muted">{words.formatScore(score)}</s>} said={words.weekText.dropped(score)} />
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
      <h2 className="text-[1.6rem]">{words.weekText.title(monday, monday === mondayOf(today))}</h2>
      {table.length === 0 ? (
        <p>{words.weekText.beforeClub}</p>
      ) : (
        <div className="max-sm:-mx-4">
          <WideTable label={words.weekText.label} className="club-week">
            <thead>
              <tr>
                <th scope="col">{words.weekText.player}</th>
                <th scope="col">{words.weekText.total}</th>
                {days.map(({ date }) => (
                  <th key={date} scope="col">
                    <Spoken shown={words.weekText.initial(date)} said={words.weekText.day(date)} />
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {table.map((row) => (
                <tr key={row.member} aria-current={row.member === you || undefined}>
                  <th scope="row">
                    <span className="note">{row.rank}</span>
                    <bdi>{memberName(club, row.member)}</bdi>
                  </th>
                  <td className="font-display text-xl">
                    {row.rank === null ? (
                      <Spoken shown={words.weekText.nothing} said={words.weekText.noScore} />
                    ) : (
                      words.formatScore(row.total)
                    )}
                  </td>
                  <Days row={row} days={days} />
                </tr>
              ))}
            </tbody>
          </WideTable>
        </div>
      )}
      <p className="note">{words.weekText.about}</p>
      {days.some(({ date, isRevealed }) => date <= today && !isRevealed) && (
        <p className="note">{words.weekText.leftOut}</p>
      )}
    </section>
  );
}

export function PastWinners({ club }: { club: Club }): ReactNode {
  return (
    <section className="panel">
      <h2 className="text-[1.6rem]">{words.weekText.winners}</h2>
      {club.winners.length === 0 ? (
        <p className="note">{words.weekText.noWinners}</p>
      ) : (
        <ul className="mb-0 grid gap-2">
          {club.winners.map(({ week, total, members }) => (
            <li key={week} className="flex min-w-0 items-center gap-3 leading-tight">
              <span className="medal" data-medal="gold">
                <Trophy />
              </span>
              <div className="min-w-0">
                <strong>
                  {words.formatList(
                    members.map((id) => (id === null ? words.weekText.formerMember : memberName(club, id))),
                  )}
                </strong>
                <div className="note">{words.weekText.won(week, total)}</div>
              </div>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
