import { useSyncExternalStore } from "react";
import type { Connection } from "@/lib/client/match/connect";
import { IDLE_LIMIT_MS } from "@/lib/engine/match";
import { checkOften } from "../ui/use-readable";

/** From here on, a limit is called to attention. */
export const HURRY_MS = 30_000;
/** A rival who has not moved for this long has their clock shown. */
export const STALLED_MS = IDLE_LIMIT_MS - 20_000;

/** What is left until a deadline of the server's, in whole seconds' worth of milliseconds. */
export function useTimeLeft({ serverTime }: Connection, deadline: string | null): number | null {
  return useSyncExternalStore(checkOften, () =>
    deadline === null ? null : 1000 * Math.max(0, Math.floor((Date.parse(deadline) - serverTime()) / 1000)),
  );
}
