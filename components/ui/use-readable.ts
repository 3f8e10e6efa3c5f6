import { useMemo, useSyncExternalStore } from "react";
import { outlined, type Readable, unhurried } from "@/lib/client/observable";
import { DEFAULT_PREFERENCES, type Preferences, preferences } from "@/lib/client/preferences";

/** A subscription to something that does not change. */
export const never = () => (): void => {};

/** A subscription to a clock that shows seconds. */
export function checkOften(check: () => void): () => void {
  const timer = setInterval(check, 250);
  return () => clearInterval(timer);
}

/** Renders again when `source` changes. The server, which has no such state, renders `onServer`. */
export function useReadable<T>(source: Readable<T> | undefined, onServer: T): T {
  const getOnServer = (): T => onServer;
  return useSyncExternalStore(source?.subscribe ?? never, source?.get ?? getOnServer, getOnServer);
}

/** Renders again only when one of a value's `outline` changes, and until then gives the value as it was. */
export function useOutline<T>(source: Readable<T | null> | undefined, outline: (value: T) => unknown[]): T | null {
  return useReadable(
    useMemo(() => source && outlined(source, outline), [source, outline]),
    null,
  );
}

/** For what lies beside the table or under it. It catches up a moment after a move, and takes no time from its frame. */
export function useUnhurried<T>(source: Readable<T> | undefined, onServer: T): T {
  return useReadable(
    useMemo(() => source && unhurried(source), [source]),
    onServer,
  );
}

export const usePreferences = (): Preferences => useReadable(preferences, DEFAULT_PREFERENCES);
