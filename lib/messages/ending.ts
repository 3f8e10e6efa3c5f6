// How a game has ended, or stands.
import type { Goal } from "../engine/goal";
import type { Outcome } from "../engine/outcome";
import { PAR } from "../engine/position";
import { sentences } from "./formats";
import { parPhrase } from "./kinds";
import { t } from "./t";

export const endingHeadline = (score: number, best: number | undefined): string =>
  t(score > 0 ? "ending.noMoves" : score === best ? "ending.perfect" : "ending.won");

/** The score, and where it comes from. Par is named only where strokes are the contest. */
export const endingSummary = (score: number, best: number | undefined, first: number | null, goal: Goal): string =>
  sentences(
    score > 0 ? t("ending.toGo", { cards: score }) : t("ending.toSpare", { cards: -score, score }),
    goal === "score" && t("ending.againstPar", { toPar: parPhrase(score, PAR) }),
    best !== undefined && best > 0 && t("ending.unwinnable"),
    score === best ? t("ending.unbeatable") : goal === "win" && t("ending.lowerIsBetter"),
    first !== null && first !== score && t("ending.firstTry", { score: first }),
  );

export const describeLine = ({ status, score, cardsLeft, stockLeft }: Outcome): string =>
  t(`lines.${status}`, { score, cards: cardsLeft, stock: stockLeft });
