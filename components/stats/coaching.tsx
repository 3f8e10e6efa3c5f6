import type { ReactNode } from "react";
import type { Handicap } from "@/lib/api/coach";
import type { PlayerStats } from "@/lib/api/stats";
import { type Coaching, coachingFor } from "@/lib/client/coaching";
import { preferences } from "@/lib/client/preferences";
import { puzzlesPath } from "@/lib/client/puzzles";
import { presentChoice } from "@/lib/client/table/path";
import { lessonPath } from "@/lib/client/tour";
import type { Rules } from "@/lib/engine/rules";
import { inTenths } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { Rich } from "../ui/rich";
import { useStartedGames } from "../ui/use-client";
import { HandicapFigure } from "./handicap";

const POLL_MS = 700;
const LINKS = { table: "/", games: "/games", puzzles: "/puzzles" };

const whilePending = (answer: Handicap | undefined): number => (answer?.pending ? POLL_MS : 0);

function Words({ coaching, rules, assessed }: { coaching: Coaching; rules: Rules; assessed: number }): ReactNode {
  if (coaching.code !== "habit") {
    const { code, count, of } = coaching;
    return (
      <>
        <p className="eyebrow m-0">{t("stats.workOn")}</p>
        <h3 className="m-0">{t(`focuses.${code}.title`)}</h3>
        <p className="m-0">
          <Rich id={`focuses.${code}.advice`} values={{ count, of }} links={LINKS} />
        </p>
      </>
    );
  }
  const { theme, lost, games } = coaching;
  return (
    <>
      <p className="eyebrow m-0">{t("handicap.habit")}</p>
      <h3 className="m-0">{t("handicap.cure", { lesson: t(`themeNames.${theme}`) })}</h3>
      <p className="m-0">{t(`themeLessons.${theme}`)}</p>
      <p className="note m-0">{t("handicap.habitCost", { lost: inTenths(lost), games, of: assessed })}</p>
      <div className="flex flex-wrap gap-2">
        <a href={lessonPath(rules, theme)} className="button primary">
          {t("handicap.lesson")}
        </a>
        <a href={puzzlesPath({ rules, theme })} className="button">
          {t("handicap.practise")}
        </a>
        <a href={puzzlesPath({ rules, isOwn: true })} className="button">
          {t("handicap.replay")}
        </a>
      </div>
    </>
  );
}

/** The handicap and its trend, and then one piece of advice. */
export function CoachingPanels({ rules, stats }: { rules: Rules; stats: PlayerStats }): ReactNode {
  const answer = useAnswer("GET /api/me/handicap", { query: { rules } }, whilePending);
  const { difficulty } = presentChoice(preferences.get(), useStartedGames());
  const isOnHardest = difficulty === "hard" || difficulty === "shuffled";
  return (
    <Loaded answer={answer}>
      {(handicap) => (
        <>
          <HandicapFigure {...handicap} />
          {/* Advice that changed with each game looked at would be no advice. */}
          {!(handicap.provisional && handicap.pending > 0) && (
            <section className="panel grid gap-2" aria-label={t("stats.workOn")}>
              <Words
                coaching={coachingFor(stats, handicap.habit, isOnHardest)}
                rules={rules}
                assessed={handicap.games}
              />
            </section>
          )}
        </>
      )}
    </Loaded>
  );
}
