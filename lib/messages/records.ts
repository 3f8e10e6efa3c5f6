// A player's games and form.
import { PAR } from "../engine/position";
import type { GameResult } from "../engine/result";
import { HOLES } from "../engine/round";
import { formatDate, inTenths, withCommas } from "./formats";
import { parPhrase } from "./kinds";
import { t } from "./t";

const DAY_MS = 24 * 60 * 60 * 1000;

export function dayName(date: string, today: string): string {
  const daysAgo = (Date.parse(today) - Date.parse(date)) / DAY_MS;
  if (daysAgo === 0 || daysAgo === 1) return t(daysAgo === 0 ? "games.today" : "games.yesterday");
  const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  const name = formatDate(date, { weekday: "long", day: "numeric", month: "long", year });
  // It is a heading, and some languages write weekdays in small letters.
  return name[0].toUpperCase() + name.slice(1);
}

/** "3 under par", to stand by itself. */
export const againstPar = (score: number): string => (score === PAR ? t("par.levelAlone") : parPhrase(score, PAR));

export function describeResult({ isOver, final, outcome }: GameResult): string {
  if (!isOver || !final) return t("games.toGo", { cards: outcome.cardsLeft });
  if (final.status === "conceded") return t("ending.conceded");
  return final.status === "won" ? t("games.won", { spare: -final.score }) : againstPar(final.score);
}

export function describeRound(scores: (number | null)[]): string {
  if (scores.includes(null)) return t("games.finishedRound");
  const total = scores.reduce<number>((sum, score) => sum + score!, 0);
  return t("games.roundOver", { total, toPar: parPhrase(total, PAR * HOLES) });
}

export function describeFormChange(change: number, games: number): string {
  const strokes = Math.abs(inTenths(change));
  if (strokes < 1) return t("form.steady", { games });
  return t(change < 0 ? "form.better" : "form.worse", { strokes, games });
}

export function describeHandicapChange(change: number, games: number): string {
  if (Math.abs(change) < 0.5) return t("handicap.steady", { games });
  return t(change < 0 ? "handicap.better" : "handicap.worse", { strokes: inTenths(Math.abs(change)), games });
}

/** Says which games the handicap passed over, if any. */
export function describeLeftOut(counts: Record<"conceded" | "seenBefore" | "assisted", number>): string | null {
  const reasons = (["conceded", "seenBefore", "assisted"] as const)
    .filter((reason) => counts[reason] > 0)
    .map((reason) => t(`handicap.reasons.${reason}`, { games: counts[reason] }));
  return reasons.length === 0 ? null : t("handicap.leftOut", { reasons: withCommas(reasons) });
}
