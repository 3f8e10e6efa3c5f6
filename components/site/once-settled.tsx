"use client";

import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { getClient } from "@/lib/client/client";

const LateParts = lazy(() => import("./late-parts").catch(() => ({ default: () => null })));

/** Long enough not to compete with the first deal. */
const SETTLE_MS = 2000;

/** On every page: keeps games flowing to the server, and brings in the rest of the frame once the page has settled. */
export function OnceSettled(): ReactNode {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    getClient();
    const timer = setTimeout(setSettled, SETTLE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return <Suspense>{isSettled && <LateParts />}</Suspense>;
}
