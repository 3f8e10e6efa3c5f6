import { matchPath } from "@/lib/client/table/links";

/** Lasts until this page is next shown, so that a second tap while the match loads does not make another. */
export function goToMatch({ id }: { id: string }): Promise<void> {
  location.assign(matchPath(id));
  return new Promise((resolve) => addEventListener("pageshow", () => resolve(), { once: true }));
}
