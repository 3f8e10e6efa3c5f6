import { type ReactNode, useSyncExternalStore } from "react";
import { localDate, msUntilMidnight } from "@/lib/client/local-date";
import { formatTime } from "@/lib/messages/format";

function everySecond(tick: () => void): () => void {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

/** The player's own date, which changes at their midnight. */
export const useToday = (): string => useSyncExternalStore(everySecond, () => localDate());

export function Countdown(): ReactNode {
  return <span>{useSyncExternalStore(everySecond, () => formatTime(msUntilMidnight()))}</span>;
}
