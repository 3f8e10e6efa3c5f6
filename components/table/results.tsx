import { lazy, type ReactNode, Suspense } from "react";
import type { SavedGame } from "@/lib/client/games/saved-game";
import type { TableState } from "@/lib/client/table/table";
import { kindOf } from "@/lib/engine/game-kind";
import { statusOf } from "@/lib/engine/position";
import type { Seat } from "./use-table";

// Play must not depend on these loading, so a failure only leaves them out.
const NOTHING = { default: () => null };
const DailyPanel = lazy(() => import("../daily/daily-panel").catch(() => NOTHING));
const DailyEnding = lazy(() =>
  import("../daily/daily-panel").then(
    ({ DailyEnding }) => ({ default: DailyEnding }),
    () => NOTHING,
  ),
);
const RoundPanel = lazy(() => import("../round/round-panel").catch(() => NOTHING));

function Panel({ seat, game }: { seat: Seat; game: SavedGame }): ReactNode {
  const kind = kindOf(game);
  switch (kind.kind) {
    case "free":
    case "match":
      return null;
    case "daily":
      return <DailyPanel key={game.id} seat={seat} game={game} date={kind.date} />;
    case "hole":
      return <RoundPanel seat={seat} game={game} round={kind.round} />;
  }
}

/** What a kind of game shows under the table. Each panel is loaded only when its kind is played. */
export function Results(props: { seat: Seat; game: SavedGame }): ReactNode {
  return (
    <Suspense>
      <Panel {...props} />
    </Suspense>
  );
}

/** What a kind of game adds to its ending. */
export function EndingResults({ game }: { game: SavedGame }): ReactNode {
  const kind = kindOf(game);
  return <Suspense>{kind.kind === "daily" && <DailyEnding game={game} date={kind.date} />}</Suspense>;
}

/** A win has no piles left, and a daily has too much to say to leave them in view. */
export const endingCoversPiles = ({ game, replay }: Pick<TableState, "game" | "replay">): boolean =>
  statusOf(replay.step.position) === "won" || kindOf(game).kind === "daily";
