import type { ReactNode } from "react";
import type { Leaderboard } from "@/lib/api/daily";
import type { SavedGame } from "@/lib/client/games/saved-game";
import { standingText as text } from "@/lib/messages/daily";
import { formatScore } from "@/lib/messages/format";
import { ScoreChart } from "../charts/score-chart";
import { Rich } from "../ui/rich";

function standing({ you, attempt, players, scores }: Leaderboard, game: SavedGame, isPractice: boolean): ReactNode {
  if (you) {
    const isTied = scores.some(({ score, count }) => score === you.score && count > 1);
    return text.ranked(you.rank, players, you.score, isTied);
  }
  if (attempt && attempt.gameId !== game.id) {
    return <Rich text={text.begunElsewhere} links={{ first: `/play?game=${attempt.gameId}` }} />;
  }
  if (attempt?.state === "assisted" && game.lines.length > 1) return text.unranked.diverged;
  if (attempt && attempt.state !== "open" && attempt.state !== "ranked") return text.unranked[attempt.state];
  return isPractice ? text.unranked.late : text.unranked.open;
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
