import { lazy, type ReactNode, Suspense, useEffect } from "react";
import { showCarriedNotice } from "../ui/notice";
import { useSyncState } from "../ui/use-client";
import { ReleaseNotice } from "./release-notice";

// What only a player needs is fetched apart, so that the offline cache does not wait for it.
const News = lazy(() => import("./news").catch(() => ({ default: () => null })));

/** What every page has, though not in its first load. A challenge's own page and a match's have no news. */
export default function LateParts(): ReactNode {
  const { player } = useSyncState();
  useEffect(() => void showCarriedNotice(), []);
  return (
    <>
      <Suspense>{player && !/^\/(c|match)\//.test(location.pathname) && <News />}</Suspense>
      <ReleaseNotice />
    </>
  );
}
