import { lazy, type ReactNode, Suspense } from "react";
import { DEALT_UNASKED, type SavedGame } from "@/lib/client/games/saved-game";
import { kindOf } from "@/lib/engine/game-kind";
import { useSyncState } from "../ui/use-client";
import { useUnhurried } from "../ui/use-readable";
import type { Seat } from "./use-seat";

// Play must not depend on these loading, so a failure only leaves them out.
const NOTHING = { default: () => null };
const ChallengePanel = lazy(() => import("./challenge-panel").catch(() => NOTHING));
const DailyPanel = lazy(() => import("./daily/daily-panel").catch(() => NOTHING));
const ProgressPanel = lazy(() => import("./progress/progress-panel").catch(() => NOTHING));
const RoundPanel = lazy(() => import("./round/round-panel").catch(() => NOTHING));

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
export function Results({ seat }: { seat: Seat }): ReactNode {
  const game = useUnhurried(seat.table.state, null)?.game;
  const { player, trouble } = useSyncState();
  // A visitor who is nobody yet has taken no challenge, and need not fetch its panel.
  const mayBeChallenged = !!player || trouble !== null;
  return (
    <>
      <Suspense>{game && mayBeChallenged && <ChallengePanel seat={seat} game={game} />}</Suspense>
      <Suspense>{game && game.playedAt !== DEALT_UNASKED && <ProgressPanel game={game} />}</Suspense>
      <Suspense>{game && <Panel seat={seat} game={game} />}</Suspense>
    </>
  );
}
