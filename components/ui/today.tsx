import { type ReactNode, useSyncExternalStore } from "react";
import { isInTime } from "@/lib/api/calendar";
import { msUntilMidnight } from "@/lib/client/local-date";
import { formatTime } from "@/lib/messages/formats";
import { everySecond } from "./use-today";

export function Countdown(): ReactNode {
  return <span>{useSyncExternalStore(everySecond, () => formatTime(msUntilMidnight()))}</span>;
}

/** Whether a daily's result would still count. */
export const useInTime = (date: string): boolean => useSyncExternalStore(everySecond, () => isInTime(date, Date.now()));
