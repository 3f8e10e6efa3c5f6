import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { addDays, mondayOf } from "@/lib/api/calendar";
import type { Club, ClubMember } from "@/lib/api/clubs";
import { dailyPath } from "@/lib/client/daily";
import { formatDate } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { ScoreTile } from "../ui/score-tile";
import { memberName } from "./names";

const ORDER: ClubMember["state"][] = ["ranked", "hidden", "assisted", "late", "voided", "playing", "unplayed"];

/** Past this many, those who have not played are only counted. */
const MOST_ABSENT = 8;

const bestFirst = (a: ClubMember, b: ClubMember): number =>
  ORDER.indexOf(a.state) - ORDER.indexOf(b.state) || (a.score ?? 0) - (b.score ?? 0);

interface ClubDayProps {
  club: Club;
  today: string;
  /** Steps from the date last asked for, which may not have come yet. */
  onStep(days: number): void;
}

/** How the members did on one date's daily. */
export function ClubDay({ club, today, onStep }: ClubDayProps): ReactNode {
  const { date, rules, isRevealed, members } = club;
  const hasBegun = members.some(({ isYou, state }) => isYou && state !== "unplayed");
  const firstDate = mondayOf(addDays(club.createdAt.slice(0, 10), -1));
  const absent = members.filter(({ isYou, state }) => !isYou && state === "unplayed");
  const unlisted = absent.length > MOST_ABSENT ? absent : [];
  const listed = members.filter((member) => !unlisted.includes(member)).sort(bestFirst);
  const steps = [
    { days: -1, label: t("clubDay.earlier"), Icon: ChevronLeft, isOpen: date > firstDate },
    { days: 1, label: t("clubDay.later"), Icon: ChevronRight, isOpen: date < today },
  ];
  return (
    <section className="panel">
      <div className="flex items-center">
        <h2 className="m-0 flex-1 text-[1.6rem]" aria-live="polite">
          {date === today ? t("clubDay.today") : formatDate(date, { weekday: "long", day: "numeric", month: "long" })}
        </h2>
        {steps.map(({ days, label, Icon, isOpen }) => (
          <button
            key={days}
            type="button"
            className="icon-button aria-disabled:opacity-30"
            aria-label={label}
            aria-disabled={!isOpen}
            onClick={() => isOpen && onStep(days)}
          >
            <Icon />
          </button>
        ))}
      </div>
      {!isRevealed && (
        <div className="my-2 grid gap-2">
          <p className="m-0 font-semibold">{t("clubDay.hidden")}</p>
          <a href={dailyPath(rules, date)} className="button primary">
            {hasBegun ? t("clubDay.playOn") : t("clubDay.play", { isToday: date === today })}
          </a>
          <p className="note m-0">{t("clubDay.noHelp")}</p>
        </div>
      )}
      <ul className="club-list">
        {listed.map(({ id, isYou, score, state }) => (
          <li key={id} aria-current={isYou || undefined}>
            <span className="name">{memberName(club, id)}</span>
            <span className="note">{state !== "ranked" && t(`clubDay.states.${state}`)}</span>
            <ScoreTile score={score}>{state === "hidden" && <span aria-hidden>{t("clubDay.secret")}</span>}</ScoreTile>
          </li>
        ))}
      </ul>
      {unlisted.length > 0 && <p className="note">{t("clubDay.absent", { count: unlisted.length })}</p>}
    </section>
  );
}
