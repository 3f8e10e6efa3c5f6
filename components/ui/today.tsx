import { type ReactNode, useSyncExternalStore } from "react";
import { isInTime } from "@/lib/api/calendar";
import type { SavedGame } from "@/lib/client/games/saved-game";
import { localDate, msUntilMidnight } from "@/lib/client/local-date";
import { kindOf } from "@/lib/engine/game-kind";
import { formatTime } from "@/lib/messages/formats";
import { never } from "./use-readable";

function everySecond(tick: () => void): () => void {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

/** The player's own date, which changes at their midnight. */
export const useToday = (): string => useSyncExternalStore(everySecond, localDate, localDate);

export function Countdown(): ReactNode {
  return <span>{useSyncExternalStore(everySecond, () => formatTime(msUntilMidnight()))}</span>;
}

/** Whether a daily's result would still count. */
export const useInTime = (date: string): boolean => useSyncExternalStore(everySecond, () => isInTime(date, Date.now()));

/** The address of today's daily, for a game on an earlier one. */
export function useNewerDaily(game: SavedGame): string | null {
  const kind = kindOf(game);
  return useSyncExternalStore(kind.kind === "daily" ? everySecond : never, () =>
    kind.kind === "daily" && kind.date < localDate() ? `/daily?rules=${game.rules}` : null,
  );
}
