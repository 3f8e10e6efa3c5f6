import { useSyncExternalStore } from "react";
import { localDate } from "@/lib/client/local-date";

export function everySecond(tick: () => void): () => void {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

/** The player's own date, which changes at their midnight. */
export const useToday = (): string => useSyncExternalStore(everySecond, localDate, localDate);
