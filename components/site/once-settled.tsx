"use client";

import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { getClient } from "@/lib/client/client";
import { tabStorage } from "@/lib/client/storage";

const LateParts = lazy(() => import("./late-parts").catch(() => ({ default: () => null })));

/** Long enough not to compete with the first deal. */
const SETTLE_MS = 2000;

/** On every page: keeps games flowing to the server, and brings in the rest of the frame once the page has settled. */
export function OnceSettled(): ReactNode {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    getClient();
    // A notice that the last page left to be shown cannot wait.
    const timer = setTimeout(setSettled, tabStorage.read("notice") ? 0 : SETTLE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return <Suspense>{isSettled && <LateParts />}</Suspense>;
}
