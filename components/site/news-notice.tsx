"use client";

import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { useSyncState } from "../ui/use-client";

const News = lazy(() => import("./news").catch(() => ({ default: () => null })));

/** Long enough not to compete with the first deal. */
const SETTLE_MS = 2000;

/** On every page but a challenge's own and a match's: news for the player, asked for once the page has settled. */
export function NewsNotice(): ReactNode {
  const [isWanted, setWanted] = useState(false);
  const { player } = useSyncState();
  useEffect(() => {
    const timer = setTimeout(setWanted, SETTLE_MS, !/^\/(c|match)\//.test(location.pathname));
    return () => clearTimeout(timer);
  }, []);
  return <Suspense>{isWanted && player && <News />}</Suspense>;
}
