import type { ReactNode } from "react";
import { RETURN_DAYS, type Usage, USAGE_DAYS } from "@/lib/api/usage";
import { formatDate, formatMoment, formatNumber, formatPercent } from "@/lib/messages/formats";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { WideTable } from "../ui/wide-table";
import { WinRates } from "./win-rates";

type Days = Usage["days"];
type Count = Exclude<keyof Days[number], "date">;

const COLUMNS: Record<Count, string> = {
  players: "Players",
  games: "Games",
  newcomers: "Newcomers",
  endedFirst: "Ended first game",
  wonFirst: "Won it",
  backNextDay: "Back next day",
  backInWeek: `Back in ${RETURN_DAYS} days`,
};

const shortDate = (date: string): string => formatDate(date, { day: "numeric", month: "short" });

/** The share of newcomers who did something, over the days for which it is known. */
function shareOfNewcomers(days: Days, count: Count): { figure: string; counts: string } {
  const known = days.filter((day) => day[count] !== null);
  const sum = (name: Count): number => known.reduce((all, day) => all + day[name]!, 0);
  const [part, all] = [sum(count), sum("newcomers")];
  return { figure: all > 0 ? formatPercent(part / all) : "–", counts: `${formatNumber(part)} of ${formatNumber(all)}` };
}

interface DayChartProps {
  title: string;
  figure: string;
  about: string;
  days: Days;
  whole: Count;
  /** Drawn in green, inside the whole. */
  part: Count;
}

function DayChart({ title, figure, about, days, whole, part }: DayChartProps): ReactNode {
  const most = Math.max(1, ...days.map((day) => day[whole]!));
  return (
    <section aria-label={title} className="panel flex flex-col">
      <h3 className="m-0">{title}</h3>
      <div className="headline-figure [--figure-size:2.75rem]">{figure}</div>
      <p className="note mt-1 flex-1">{about}</p>
      <div aria-hidden className="note text-xs">
        <div>{formatNumber(most)}</div>
        <div className="day-chart">
          {days.map((day) => (
            <div
              key={day.date}
              title={`${shortDate(day.date)}: ${day[part] ?? "not yet known"} of ${day[whole]}`}
              data-open={day[part] === null || undefined}
              style={{ height: `${(100 * day[whole]!) / most}%` }}
            >
              <div style={{ height: `${(100 * (day[part] ?? 0)) / (day[whole] || 1)}%` }} />
            </div>
          ))}
        </div>
        <div className="flex justify-between">
          <span>{shortDate(days[0].date)}</span>
          <span>today</span>
        </div>
      </div>
    </section>
  );
}

function DayTable({ days }: { days: Days }): ReactNode {
  const counts = Object.keys(COLUMNS) as Count[];
  return (
    <details className="mt-2">
      <summary className="py-2 font-semibold">Each day’s figures</summary>
      <WideTable label="Each day’s figures" className="whitespace-nowrap">
        <thead>
          <tr>
            {["Day", ...Object.values(COLUMNS)].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {days.toReversed().map((day) => (
            <tr key={day.date}>
              <th scope="row">{shortDate(day.date)}</th>
              {counts.map((count) => (
                <td key={count}>{day[count] ?? "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </WideTable>
    </details>
  );
}

function Charts({ from, isCut, days }: Usage): ReactNode {
  const [won, ended, nextDay, week] = (["wonFirst", "endedFirst", "backNextDay", "backInWeek"] as const).map((count) =>
    shareOfNewcomers(days, count),
  );
  const span = isCut
    ? `Since ${formatMoment(from)}, as there are too many games to go further back.`
    : `The last ${USAGE_DAYS} days.`;
  return (
    <>
      <p className="note">{`${span} Days are in UTC. A player is a guest or an account that began a game; those who have deleted their data are not counted.`}</p>
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-3">
        <DayChart
          title="Players a day"
          figure={formatNumber(days[days.length - 1].players)}
          about="So far today. Newcomers are in green."
          days={days}
          whole="players"
          part="newcomers"
        />
        <DayChart
          title="Win their first game"
          figure={won.figure}
          about={`${won.counts} newcomers, at the first ending. ${ended.counts} played it to an end.`}
          days={days}
          whole="newcomers"
          part="wonFirst"
        />
        <DayChart
          title="Come back"
          figure={week.figure}
          about={`${week.counts} newcomers, within ${RETURN_DAYS} days; ${nextDay.counts} on the next day. Hollow days are too recent to tell.`}
          days={days}
          whole="newcomers"
          part="backInWeek"
        />
      </div>
      <DayTable days={days} />
    </>
  );
}

export function Use(): ReactNode {
  const usage = useAnswer("GET /api/admin/usage", {});
  return (
    <section aria-label="Use">
      <h2>Use</h2>
      <Loaded answer={usage}>{(data) => <Charts {...data} />}</Loaded>
      <WinRates />
    </section>
  );
}
