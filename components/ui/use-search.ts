import { useSyncExternalStore } from "react";
import { never } from "./use-readable";

/** The address's query. It is null on the server, so that one cached copy of a page serves every query. */
export const useSearch = (): string | null =>
  useSyncExternalStore(
    never,
    () => location.search,
    () => null,
  );
