import { useSyncExternalStore } from "react";
import type { Readable } from "@/lib/client/observable";
import { DEFAULT_PREFERENCES, type Preferences, preferences } from "@/lib/client/preferences";

/** A subscription to something that does not change. */
export const never = () => (): void => {};

/** Renders again when `source` changes. The server, which has no such state, renders `onServer`. */
export function useReadable<T>(source: Readable<T> | undefined, onServer: T): T {
  const getOnServer = (): T => onServer;
  return useSyncExternalStore(source?.subscribe ?? never, source?.get ?? getOnServer, getOnServer);
}

export const usePreferences = (): Preferences => useReadable(preferences, DEFAULT_PREFERENCES);
