import type { ReactNode } from "react";
import type { Leaderboard } from "@/lib/api/daily";
import { count, formatScore } from "@/lib/client/wording";
import { ScoreChart } from "../charts/score-chart";

const UNRANKED = {
  open: "Finish without a hint or taking back a draw, and you will be ranked.",
  assisted: "Your game had help, so it is not ranked. A win still counts for your streak.",
  late: "This date has passed, so this game is practice.",
  voided: "Your result was removed by the site’s operator.",
};

function standing({ you, attempt, players, scores }: Leaderboard, isPractice: boolean): string {
  if (!you)
    return UNRANKED[
      attempt && attempt.state !== "ranked" && attempt.state !== "open" ? attempt.state : isPractice ? "late" : "open"
    ];
  const isTied = scores.some(({ score, count }) => score === you.score && count > 1);
  return `You are ${isTied ? "joint " : ""}number ${you.rank} of ${players}, with a score of ${formatScore(you.score)}.`;
}

export function Standings({ board, isPractice }: { board: Leaderboard; isPractice: boolean }): ReactNode {
  return (
    <>
      <p className="font-semibold" aria-live="polite">
        {standing(board, isPractice)}
      </p>
      <ScoreChart
        label={`Scores of ${count(board.players, "ranked player")}, verified by replay`}
        scores={board.scores}
        marks={{ Best: board.best, Caddie: board.caddieScore, You: board.you?.score }}
      />
      {board.top.length > 0 && (
        <table className="mt-3 table-fixed">
          <thead>
            <tr>
              <th scope="col" className="w-16">
                Rank
              </th>
              <th scope="col">Player</th>
              <th scope="col" className="w-16">
                Score
              </th>
            </tr>
          </thead>
          <tbody>
            {board.top.map(({ rank, name, score }, index) => (
              <tr key={index}>
                <td>{rank}</td>
                <td className="truncate">
                  {name === null ? <span className="text-muted">Unnamed</span> : <bdi>{name}</bdi>}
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
