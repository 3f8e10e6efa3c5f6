import type { Library } from "../games/library";
import { isFinished, newGame } from "../games/saved-game";
import { sourceAt } from "./sources";

/** Makes a deal's page open on fresh cards, where it would show a game that has ended. */
export function layFreshCards(library: Library, path: string, number: string | null = null): void {
  const last = library.all().find(sourceAt(new URL(path, location.href)).matches);
  if (!last || !isFinished(last)) return;
  const { rules, layout, facts } = last;
  library.put({ ...newGame({ rules, layout, number, facts }), linked: true, playedAt: library.nextPlayedAt() });
}
