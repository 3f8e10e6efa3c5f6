import type { ReactNode } from "react";
import type { Leaderboard } from "@/lib/api/daily";
import type { SavedGame } from "@/lib/client/games/saved-game";
import { count, formatScore } from "@/lib/client/wording";
import { ScoreChart } from "../charts/score-chart";

const UNRANKED = {
  open: "Finish without a hint or taking back a draw, and you will be ranked.",
  assisted: "Your game had help, so it is not ranked. A win still counts for your streak.",
  diverged:
    "Your game was played two ways, on different devices, so it is not ranked. A win still counts for your streak.",
  late: "This date has passed, so this game is practice.",
  voided: "Your result was removed by the site’s operator.",
};

function standing({ you, attempt, players, scores }: Leaderboard, game: SavedGame, isPractice: boolean): ReactNode {
  if (you) {
    const isTied = scores.some(({ score, count }) => score === you.score && count > 1);
    return `You are ${isTied ? "joint " : ""}number ${you.rank} of ${players}, with a score of ${formatScore(you.score)}.`;
  }
  if (attempt && attempt.gameId !== game.id) {
    return (
      <>
        This game is not ranked, because you began this daily{" "}
        <a href={`/play?game=${attempt.gameId}`}>in another game</a> first.
      </>
    );
  }
  if (attempt?.state === "assisted" && game.lines.length > 1) return UNRANKED.diverged;
  if (attempt && attempt.state !== "open" && attempt.state !== "ranked") return UNRANKED[attempt.state];
  return isPractice ? UNRANKED.late : UNRANKED.open;
}

export function Standings({
  board,
  game,
  isPractice,
}: {
  board: Leaderboard;
  game: SavedGame;
  isPractice: boolean;
}): ReactNode {
  return (
    <>
      <p className="font-semibold" aria-live="polite">
        {standing(board, game, isPractice)}
      </p>
      {board.players === 0 ? (
        <p>
          Nobody is ranked yet. The best possible score is {formatScore(board.best)}, and the caddie made{" "}
          {formatScore(board.caddieScore)}.
        </p>
      ) : (
        <ScoreChart
          label={`Scores of ${count(board.players, "ranked player")}, verified by replay`}
          scores={board.scores}
          marks={{ Best: board.best, Caddie: board.caddieScore, You: board.you?.score }}
        />
      )}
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
            {board.top.map(({ rank, name, score, isYou }, index) => (
              <tr key={index}>
                <td>{rank}</td>
                <td className="truncate">
                  {isYou ? (
                    <strong>You</strong>
                  ) : name === null ? (
                    <span className="text-muted">Unnamed</span>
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
