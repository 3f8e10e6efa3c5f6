// What each kind of game is called, and how a score stands.
import type { GameKind, KindName } from "../../engine/game-kind";
import { HOLES } from "../../engine/round";
import { formatDate, formatScore } from "./format";

/** Strokes against par, as a scorecard writes them. */
export const formatToPar = (strokes: number): string =>
  strokes > 0 ? `+${strokes}` : strokes === 0 ? "Level" : formatScore(strokes);

export function gameTitle(kind: GameKind, number: string | null): string {
  switch (kind.kind) {
    case "free":
      return number ? `Deal ${number}` : "Free play";
    case "daily":
      return `Daily, ${formatDate(kind.date, { day: "numeric", month: "short" })}`;
    case "hole":
      return `Hole ${kind.round.hole} of ${HOLES}`;
    case "match":
      return `Match, hole ${kind.match.hole}`;
  }
}

/** The links to the results under the table, during play and at its end. Null for a kind that has none. */
export const RESULT_LINKS: Record<KindName, { playing: string; ended: string } | null> = {
  free: null,
  daily: { playing: "Leaderboard", ended: "Leaderboard" },
  hole: { playing: "Scorecard", ended: "Final card" },
  match: null,
};

/** For the catalogue's own sentences. */
export const parPhrase = (score: number, par: number): string =>
  score === par ? "level par" : `${Math.abs(score - par)} ${score < par ? "under" : "over"} par`;
