import type { ReactNode } from "react";
import { deadlineOf } from "@/lib/api/calendar";
import type { Leaderboard } from "@/lib/api/daily";
import { standingText as text } from "@/lib/messages/daily";
import { formatScore } from "@/lib/messages/format";
import { ScoreChart } from "../charts/score-chart";
import { Rich } from "../ui/rich";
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
      return <span>{text.ranked(standing.rank, standing.players, standing.score, standing.isTied)}</span>;
    case "begun-elsewhere":
      return <Rich text={text.begunElsewhere(standing.result)} links={{ first: `/play?game=${standing.gameId}` }} />;
    case "unsent":
      return <span>{text.unsent(deadlineOf(date))}</span>;
    default: {
      const consolation =
        standing.code !== "open" && standing.code !== "unknown" && canAddToStreak && text.streakCounts;
      return <span>{[text.unranked[standing.code], consolation].filter(Boolean).join(" ")}</span>;
    }
  }
}

/** The spread of scores first, and then the leaders. */
export function Standings({ board }: { board: Leaderboard }): ReactNode {
  return (
    <>
      {board.players === 0 ? (
        <p>{text.nobody(board.best, board.caddieScore)}</p>
      ) : (
        <ScoreChart
          label={text.chart(board.players)}
          scores={board.scores}
          marks={{ best: board.best, caddie: board.caddieScore, you: board.you?.score }}
        />
      )}
      {board.top.length > 0 && (
        <table className="mt-3 table-fixed">
          <thead>
            <tr>
              <th scope="col" className="w-16">
                {text.rank}
              </th>
              <th scope="col">{text.player}</th>
              <th scope="col" className="w-16">
                {text.score}
              </th>
            </tr>
          </thead>
          <tbody>
            {board.top.map(({ rank, name, score, isYou }, index) => (
              <tr key={index}>
                <td>{rank}</td>
                <td className="truncate">
                  {isYou ? (
                    <strong>{text.you}</strong>
                  ) : name === null ? (
                    <span className="text-muted">{text.unnamed}</span>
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
