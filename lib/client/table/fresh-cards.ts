import type { Library } from "../games/library";
import { isFinished } from "../games/saved-game";
import { sourceAt } from "./sources";

/** A deal's address opens the game last played on it. Unless that one is still under way, a new one must come first. */
export async function beginUnlessUnderWay(library: Library, path: string): Promise<void> {
  const source = sourceAt(new URL(path, location.href));
  const last = library.all().find(source.matches);
  if (!last || isFinished(last)) library.put({ ...(await source.begin()), playedAt: library.nextPlayedAt() });
}
