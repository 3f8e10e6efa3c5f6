import type { ReactNode } from "react";
import { deadlineOf } from "@/lib/api/calendar";
import type { Leaderboard } from "@/lib/api/daily";
import { words } from "@/lib/messages/words";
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
      return <span>{words.standingText.ranked(standing.rank, standing.players, standing.score, standing.isTied)}</span>;
    case "begun-elsewhere":
      return (
        <Rich
          text={words.standingText.begunElsewhere(standing.result)}
          links={{ first: `/play?game=${standing.gameId}` }}
        />
      );
    case "unsent":
      return <span>{words.standingText.unsent(deadlineOf(date))}</span>;
    default: {
      const consolation =
        standing.code !== "open" && standing.code !== "unknown" && canAddToStreak && words.standingText.streakCounts;
      return <span>{[words.standingText.unranked[standing.code], consolation].filter(Boolean).join(" ")}</span>;
    }
  }
}

/** The spread of scores first, and then the leaders. */
export function Standings({ board }: { board: Leaderboard }): ReactNode {
  return (
    <>
      {board.players === 0 ? (
        <p>{words.standingText.nobody(board.best, board.caddieScore)}</p>
      ) : (
        <ScoreChart
          label={words.standingText.chart(board.players)}
          scores={board.scores}
          marks={{ best: board.best, caddie: board.caddieScore, you: board.you?.score }}
        />
      )}
      {board.top.length > 0 && (
        <table className="mt-3 table-fixed">
          <thead className="[&_th]:text-[length:calc(0.9*var(--fit))]">
            <tr>
              <th scope="col" className="w-16 pr-0">
                {words.standingText.rank}
              </th>
              <th scope="col">{words.standingText.player}</th>
              <th scope="col" className="w-16 pr-0">
                {words.standingText.score}
              </th>
            </tr>
          </thead>
          <tbody>
            {board.top.map(({ rank, name, score, isYou }, index) => (
              <tr key={index}>
                <td>{rank}</td>
                <td className="truncate">
                  {isYou ? (
                    <strong>{words.standingText.you}</strong>
                  ) : name === null ? (
                    <span className="text-muted">{words.standingText.unnamed}</span>
                  ) : (
                    <bdi>{name}</bdi>
                  )}
                </td>
                <td>{words.formatScore(score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
