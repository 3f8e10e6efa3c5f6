import { memo, type ReactNode } from "react";
import { descriptorOf } from "@/lib/client/games/kinds";
import { levelOf, type SavedGame } from "@/lib/client/games/saved-game";
import { isPoolNumber } from "@/lib/client/table/links";
import type { TableState } from "@/lib/client/table/table";
import { kindOf } from "@/lib/engine/game-kind";
import { scoreOf } from "@/lib/engine/position";
import { attemptSteps } from "@/lib/engine/replay";
import { words } from "@/lib/messages/words";
import { Clock } from "./clock";
import type { Seat } from "./use-table";

function Figure({ name, className, children }: { name: string; className?: string; children: ReactNode }): ReactNode {
  return (
    <div className={className}>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function namesOf(game: SavedGame): [title: string, details: string] {
  const kind = kindOf(game);
  const [level, title] = [words.scoreboardText.level(levelOf(game)), words.gameTitle(kind, game.number)];
  if (kind.kind === "daily") return [title, game.band ? words.scoreboardText.bands[game.band] : ""];
  if (kind.kind === "hole" || kind.kind === "match") return [title, level];
  // A pool's number means nothing to a player.
  return [level, game.number && !isPoolNumber(game.number) ? title : ""];
}

const DealName = memo(
  function DealName({ game }: { game: SavedGame }): ReactNode {
    const [title, details] = namesOf(game);
    return (
      <div className="deal-name">
        <strong>{title}</strong>
        <span>{words.scoreboardText.details(game.rules, details)}</span>
      </div>
    );
  },
  // No move changes a game's name.
  ({ game: before }, { game }) => before.id === game.id && before.facts === game.facts,
);

/** Which game this is, and its running figures. */
export function Scoreboard({ seat, state }: { seat: Seat | null; state: TableState | null }): ReactNode {
  if (!seat || !state) return <div className="scoreboard" />;
  const { game, replay, stopwatch } = state;
  const toPar = descriptorOf(game).toPar(seat.client.library);
  return (
    <div className="scoreboard">
      <DealName game={game} />
      <dl className="figures">
        <Figure name={words.scoreboardText.score}>{words.formatScore(scoreOf(replay.step.position))}</Figure>
        {toPar === null ? (
          <Figure name={words.scoreboardText.moves}>{attemptSteps(replay.step).length - 1}</Figure>
        ) : (
          <Figure name={words.scoreboardText.toPar}>{words.formatToPar(toPar)}</Figure>
        )}
        <Figure name={words.scoreboardText.time} className="timer">
          <Clock stopwatch={stopwatch} />
        </Figure>
      </dl>
    </div>
  );
}
