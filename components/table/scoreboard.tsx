import { memo, type ReactNode } from "react";
import { descriptorOf } from "@/lib/client/games/kinds";
import { levelOf, type SavedGame } from "@/lib/client/games/saved-game";
import { isPoolNumber } from "@/lib/client/table/links";
import type { TableState } from "@/lib/client/table/table";
import { kindOf } from "@/lib/engine/game-kind";
import { scoreOf } from "@/lib/engine/position";
import { attemptSteps } from "@/lib/engine/replay";
import { ruleName } from "@/lib/messages/cards";
import { formatScore } from "@/lib/messages/formats";
import { formatToPar, gameTitle } from "@/lib/messages/kinds";
import { t } from "@/lib/messages/table";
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

/** Empty until the deal has been graded. */
function levelName(game: SavedGame): string {
  const level = levelOf(game);
  return level === undefined ? "" : t(level ? `levelNames.${level}` : "scoreboard.unwinnable");
}

function namesOf(game: SavedGame): [title: string, details: string] {
  const kind = kindOf(game);
  const [level, title] = [levelName(game), gameTitle(kind, game.number)];
  if (kind.kind === "daily") return [title, game.band ? t(`scoreboard.bands.${game.band}`) : ""];
  if (kind.kind === "hole" || kind.kind === "match") return [title, level];
  // A pool's number means nothing to a player, and nearly every shuffle is graded Hard.
  if (isPoolNumber(game.number) && !game.linked && levelOf(game) !== null) return [t("choiceNames.shuffled"), ""];
  return [level, game.number && !isPoolNumber(game.number) ? title : ""];
}

const DealName = memo(
  function DealName({ game, name }: { game: SavedGame; name?: string }): ReactNode {
    const [title, details] = namesOf(game);
    return (
      <div className="deal-name">
        <strong>{name ?? title}</strong>
        <span>{[t("scoreboard.rules", { rules: ruleName(game.rules) }), details].filter(Boolean).join(" · ")}</span>
      </div>
    );
  },
  // No move changes a game's name.
  (before, { game, name }) => before.game.id === game.id && before.game.facts === game.facts && before.name === name,
);

interface ScoreboardProps {
  seat: Seat | null;
  state: TableState | null;
  isRelaxed: boolean;
}

/** Which game this is, and its running figures. */
export function Scoreboard({ seat, state, isRelaxed }: ScoreboardProps): ReactNode {
  if (!seat || !state) return <div className="scoreboard" />;
  const { game, replay, stopwatch } = state;
  if (isRelaxed) {
    return (
      <div className="scoreboard">
        <DealName game={game} name={t("choiceNames.relaxed")} />
      </div>
    );
  }
  const toPar = descriptorOf(game).toPar(seat.client.library);
  return (
    <div className="scoreboard">
      <DealName game={game} />
      <dl className="figures">
        <Figure name={t("scoreboard.score")}>{formatScore(scoreOf(replay.step.position))}</Figure>
        {toPar === null ? (
          <Figure name={t("scoreboard.moves")}>{attemptSteps(replay.step).length - 1}</Figure>
        ) : (
          <Figure name={t("scoreboard.toPar")}>{formatToPar(toPar)}</Figure>
        )}
        <Figure name={t("scoreboard.time")} className="timer">
          <Clock stopwatch={stopwatch} />
        </Figure>
      </dl>
    </div>
  );
}
