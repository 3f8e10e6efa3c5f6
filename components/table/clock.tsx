import { type ReactNode, useSyncExternalStore } from "react";
import { readStopwatch, type Stopwatch } from "@/lib/client/table/stopwatch";
import { formatTime } from "@/lib/messages/format";

function checkOften(check: () => void): () => void {
  const timer = setInterval(check, 250);
  return () => clearInterval(timer);
}

const checkNever = () => (): void => {};

/** In a component of its own, which renders only when its digits change, so that its ticking never renders the cards. */
export function Clock({ stopwatch }: { stopwatch: Stopwatch }): ReactNode {
  const subscribe = stopwatch.runningSince === null ? checkNever : checkOften;
  return <span>{useSyncExternalStore(subscribe, () => formatTime(readStopwatch(stopwatch)))}</span>;
}
