import { useSyncExternalStore } from "react";

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** What follows `#` in the address. */
export const useFragment = (): string =>
  useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => "",
  );
