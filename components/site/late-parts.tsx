import { lazy, type ReactNode, Suspense, useEffect } from "react";
import { showCarriedNotice } from "../ui/notice";
import { useSyncState } from "../ui/use-client";
import { ReleaseNotice } from "./release-notice";

// What only a player needs is fetched apart, so that the offline cache does not wait for it.
const PlayerNews = lazy(() => import("./player-news").catch(() => ({ default: () => null })));
const DailyNoteKeeper = lazy(() => import("./daily-note-keeper").catch(() => ({ default: () => null })));

/** What every page has, though not in its first load. */
export default function LateParts(): ReactNode {
  const { player, trouble } = useSyncState();
  useEffect(() => void showCarriedNotice(), []);
  return (
    <>
      <Suspense>{player && <PlayerNews playerId={player.id} />}</Suspense>
      <Suspense>{(player || trouble) && <DailyNoteKeeper />}</Suspense>
      <ReleaseNotice />
    </>
  );
}
