// What each kind of game is called, and how a score stands.
import type { GameKind, KindName } from "../engine/game-kind";
import { HOLES } from "../engine/round";
import { formatDate, formatScore } from "./formats";
import { t } from "./table";

/** Strokes against par, as a scorecard writes them. */
export const formatToPar = (strokes: number): string =>
  strokes > 0 ? `+${strokes}` : strokes === 0 ? t("par.mark") : formatScore(strokes);

/** The `{toPar}` of other sentences: "3 under par". */
export const parPhrase = (score: number, par: number): string =>
  score === par ? t("par.level") : t(score < par ? "par.under" : "par.over", { strokes: Math.abs(score - par) });

export function gameTitle(kind: GameKind, number: string | null): string {
  switch (kind.kind) {
    case "free":
      return number ? t("kinds.numbered", { number }) : t("kinds.free");
    case "daily":
      return t("kinds.daily", { date: formatDate(kind.date, { day: "numeric", month: "short" }) });
    case "hole":
      return t("kinds.hole", { hole: kind.round.hole, holes: HOLES });
    case "match":
      return t("kinds.match", { hole: kind.match.hole });
  }
}

/** The links to the results under the table, during play and at its end. Null for a kind that has none. */
export const resultLinks = (kind: KindName): { playing: string; ended: string } | null =>
  kind === "daily" || kind === "hole"
    ? { playing: t(`resultLinks.${kind}.playing`), ended: t(`resultLinks.${kind}.ended`) }
    : null;
