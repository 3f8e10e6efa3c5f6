import type { ReactNode } from "react";
import type { Handicap } from "@/lib/api/coach";
import { puzzlesPath } from "@/lib/client/puzzles";
import { HANDICAP_GAMES, USUAL_STAKE } from "@/lib/engine/handicap";
import type { Rules } from "@/lib/engine/rules";
import { words } from "@/lib/messages/words";
import { LineChart } from "../charts/line-chart";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";

const POLL_MS = 700;

const whilePending = (answer: Handicap | undefined): number => (answer?.pending ? POLL_MS : 0);

function Figure({ handicap, games, provisional, trend, pending }: Handicap): ReactNode {
  // Games still to be looked at may make up the number, so it is too soon to call it provisional.
  const figure = provisional && pending > 0 ? null : handicap;
  // A provisional figure is too rough to compare with.
  const before = pending > 0 || trend.length < 2 * HANDICAP_GAMES ? undefined : trend.at(-1 - HANDICAP_GAMES);
  const top = Math.ceil(Math.max(USUAL_STAKE, ...trend) / 2) * 2;
  return (
    <section className="felt green grid gap-x-8 gap-y-4 md:grid-cols-[2fr_3fr]" aria-label={words.handicapText.title}>
      <div>
        <h2 className="m-0 text-2xl">{words.handicapText.title}</h2>
        {figure !== null && (
          <>
            <div className="flex flex-wrap items-baseline gap-x-3">
              <span className="headline-figure text-gold md:[--figure-size:6rem]">
                {words.handicapText.figure(figure)}
              </span>
              {provisional && <strong className="text-xl">{words.handicapText.provisional(games)}</strong>}
            </div>
            <p className="note my-1">{words.handicapText.about(games)}</p>
            {before !== undefined && (
              <p className="m-0 font-semibold">{words.handicapText.change(figure - before, HANDICAP_GAMES)}</p>
            )}
          </>
        )}
        {(pending > 0 || figure === null) && (
          <p className="my-1">{pending > 0 ? words.handicapText.looking(pending) : words.handicapText.none}</p>
        )}
      </div>
      {pending === 0 && trend.length > 1 && (
        <LineChart
          label={words.handicapText.chart(trend.length)}
          facts={trend.map(words.handicapText.figure)}
          values={trend}
          ticks={[0, top / 2, top].map((value) => ({ value, label: words.formatScore(value) }))}
          points={[{ index: trend.length - 1, value: handicap!, kind: "current" }]}
        />
      )}
    </section>
  );
}

function Habit({ rules, habit, of }: { rules: Rules; habit: NonNullable<Handicap["habit"]>; of: number }): ReactNode {
  const { theme, lost, games } = habit;
  return (
    <section className="panel grid gap-2" aria-label={words.handicapText.habit}>
      <h2 className="eyebrow m-0">{words.handicapText.habit}</h2>
      <h3 className="m-0">{words.handicapText.cure(words.THEME_NAMES[theme])}</h3>
      <p className="m-0">{words.THEME_LESSONS[theme]}</p>
      <p className="note m-0">{words.handicapText.habitCost(lost, games, of)}</p>
      <div className="flex flex-wrap gap-2">
        <a href={puzzlesPath({ rules, theme })} className="button primary">
          {words.handicapText.practise}
        </a>
        <a href={puzzlesPath({ rules, isOwn: true })} className="button">
          {words.handicapText.replay}
        </a>
      </div>
    </section>
  );
}

/** The handicap and its trend, then the habit that costs most. */
export function HandicapPanels({ rules }: { rules: Rules }): ReactNode {
  const answer = useAnswer("GET /api/me/handicap", { query: { rules } }, whilePending);
  return (
    <Loaded answer={answer}>
      {(data) => (
        <>
          <Figure {...data} />
          {data.habit && !(data.provisional && data.pending > 0) && (
            <Habit rules={rules} habit={data.habit} of={data.games} />
          )}
        </>
      )}
    </Loaded>
  );
}
