import type { ReactNode } from "react";
import { deadlineOf } from "@/lib/api/calendar";
import type { Leaderboard } from "@/lib/api/daily";
import { formatMoment, formatScore, sentences } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { ScoreChart } from "../../charts/score-chart";
import { Rich } from "../../ui/rich";
import type { DailyState } from "./use-daily";

export function StandingText({
  daily: { standing, canAddToStreak },
  date,
}: {
  daily: DailyState;
  date: string;
}): ReactNode {
  switch (standing.code) {
    case "ranked":
      return (
        <span>
          {t("standing.ranked", {
            rank: standing.rank,
            players: standing.players,
            score: standing.score,
            isTied: standing.isTied,
          })}
        </span>
      );
    case "begun-elsewhere": {
      const links = { first: `/play?game=${standing.gameId}` };
      if (!standing.result) return <Rich id="standing.begunElsewhere" links={links} />;
      return <Rich id="standing.begunAndRanked" values={standing.result} links={links} />;
    }
    case "unsent":
      return <span>{t("standing.unsent", { deadline: formatMoment(deadlineOf(date)) })}</span>;
    default: {
      const isUnranked = standing.code !== "open" && standing.code !== "unknown";
      const consolation = isUnranked && canAddToStreak && t("standing.streakCounts");
      return <span>{sentences(t(`standing.unranked.${standing.code}`), consolation)}</span>;
    }
  }
}

/** How a past date without a medal can still have one. */
export function CatchUpNote({ daily: { standing, catchUp }, date }: { daily: DailyState; date: string }): ReactNode {
  // A game that may yet be ranked can earn the day's own.
  if (!catchUp || "medal" in catchUp || ["open", "unsent", "unknown"].includes(standing.code)) return null;
  return <p className="note">{t(`catchUp.${catchUp.code}`, { deadline: formatMoment(deadlineOf(date)) })}</p>;
}

/** The spread of scores first, and then the leaders. */
export function Standings({ board }: { board: Leaderboard }): ReactNode {
  return (
    <>
      {board.players === 0 ? (
        <p>{t("standing.nobody", { best: board.best, caddie: board.caddieScore })}</p>
      ) : (
        <ScoreChart
          label={t("standing.chart", { players: board.players })}
          scores={board.scores}
          marks={{ best: board.best, caddie: board.caddieScore, you: board.you?.score }}
        />
      )}
      {board.top.length > 0 && (
        <table className="mt-3 table-fixed">
          <thead className="[&_th]:text-[length:calc(0.9*var(--fit))]">
            <tr>
              <th scope="col" className="w-16 pr-0">
                {t("standing.rank")}
              </th>
              <th scope="col">{t("standing.player")}</th>
              <th scope="col" className="w-16 pr-0">
                {t("standing.score")}
              </th>
            </tr>
          </thead>
          <tbody>
            {board.top.map(({ rank, name, score, isYou }, index) => (
              <tr key={index}>
                <td>{rank}</td>
                <td className="truncate">
                  {isYou ? (
                    <strong>{t("standing.you")}</strong>
                  ) : name === null ? (
                    <span className="text-muted">{t("standing.unnamed")}</span>
                  ) : (
                    <bdi>{name}</bdi>
                  )}
                </td>
                <td>{formatScore(score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
