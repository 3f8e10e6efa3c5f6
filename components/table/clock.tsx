import { type ReactNode, useSyncExternalStore } from "react";
import { readStopwatch, type Stopwatch } from "@/lib/client/table/stopwatch";
import { formatTime } from "@/lib/messages/formats";
import { never } from "../ui/use-readable";

export function checkOften(check: () => void): () => void {
  const timer = setInterval(check, 250);
  return () => clearInterval(timer);
}

/** In a component of its own, which renders only when its digits change, so that its ticking never renders the cards. */
export function Clock({ stopwatch }: { stopwatch: Stopwatch }): ReactNode {
  const subscribe = stopwatch.runningSince === null ? never : checkOften;
  return <span>{useSyncExternalStore(subscribe, () => formatTime(readStopwatch(stopwatch)))}</span>;
}
