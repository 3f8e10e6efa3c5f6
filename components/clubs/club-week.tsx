import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { mondayOf } from "@/lib/api/calendar";
import type { Club } from "@/lib/api/clubs";
import { weekText as text } from "@/lib/messages/clubs";
import { formatList, formatScore } from "@/lib/messages/format";
import { WideTable } from "../ui/wide-table";
import { memberName } from "./names";

/** A mark for the eye, and words for a screen reader. */
const Spoken = ({ shown, said }: { shown: ReactNode; said: string }): ReactNode => (
  <>
    <span aria-hidden>{shown}</span>
    <span className="sr-only">{said}</span>
  </>
);

function DayScore({ score, isCounted }: { score: number | null; isCounted: boolean }): ReactNode {
  if (score === null) return <Spoken shown={text.nothing} said={text.noScore} />;
  if (isCounted) return <span>{formatScore(score)}</span>;
  return <Spoken shown={<s className="text-muted">{formatScore(score)}</s>} said={text.dropped(score)} />;
}

export function ClubWeek({ club, today }: { club: Club; today: string }): ReactNode {
  const { days, table } = club.week;
  const monday = days[0].date;
  const you = club.members.find(({ isYou }) => isYou)?.id;
  return (
    <section className="panel max-sm:px-3">
      <h2 className="text-[1.6rem]">{text.title(monday, monday === mondayOf(today))}</h2>
      {table.length === 0 ? (
        <p>{text.beforeClub}</p>
      ) : (
        <WideTable label={text.label} className="club-week">
          <thead>
            <tr>
              <th scope="col">{text.player}</th>
              <th scope="col">{text.total}</th>
              {days.map(({ date }) => (
                <th key={date} scope="col">
                  <Spoken shown={text.initial(date)} said={text.day(date)} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.map(({ member, rank, total, scores, counted }) => (
              <tr key={member} aria-current={member === you || undefined}>
                <th scope="row">
                  <span className="note">{rank}</span>
                  <bdi>{memberName(club, member)}</bdi>
                </th>
                <td className="font-semibold">
                  <DayScore score={rank === null ? null : total} isCounted />
                </td>
                {scores.map((score, day) => (
                  <td key={day}>
                    {days[day].isRevealed && <DayScore score={score} isCounted={counted.includes(day)} />}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </WideTable>
      )}
      <p className="note">{text.about}</p>
      {days.some(({ date, isRevealed }) => date <= today && !isRevealed) && <p className="note">{text.leftOut}</p>}
    </section>
  );
}

export function PastWinners({ club }: { club: Club }): ReactNode {
  return (
    <section className="panel">
      <h2 className="text-[1.6rem]">{text.winners}</h2>
      {club.winners.length === 0 ? (
        <p className="note">{text.noWinners}</p>
      ) : (
        <ul className="mb-0 grid gap-2">
          {club.winners.map(({ week, total, members }) => (
            <li key={week} className="flex min-w-0 items-center gap-3 leading-tight">
              <span className="medal" data-medal="gold">
                <Trophy />
              </span>
              <div className="min-w-0">
                <strong>
                  {formatList(members.map((id) => (id === null ? text.formerMember : memberName(club, id))))}
                </strong>
                <div className="note">{text.won(week, total)}</div>
              </div>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
