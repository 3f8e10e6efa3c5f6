// How a game has ended, or stands.
import type { Outcome } from "../engine/outcome";
import { PAR } from "../engine/position";
import { sentences } from "./formats";
import { againstPar } from "./records";
import { t } from "./t";

/** A loss by this many cards or fewer was a close one. */
const CLOSE = 3;

export function endingHeadline(score: number, best: number | undefined): string {
  if (score <= 0) return t(score === best ? "ending.perfect" : "ending.won");
  return score === best ? t("ending.bestPossible") : againstPar(score);
}

function againstBest(score: number, best: number | undefined): string {
  if (best === undefined) return t("ending.par", { par: PAR });
  if (score === best) return t(best > 0 ? "ending.unwinnable" : "ending.unbeatable", { par: PAR });
  return t("ending.parAndBest", { par: PAR, best });
}

export const endingSummary = (score: number, best: number | undefined, first: number | null): string =>
  sentences(
    score > 0 && score <= CLOSE && best !== undefined && best <= 0 && t("ending.close", { cards: score }),
    againstBest(score, best),
    first !== null && first !== score && t("ending.firstTry", { score: first }),
  );

export const describeLine = ({ status, score, cardsLeft, stockLeft }: Outcome): string =>
  t(`lines.${status}`, { score, cards: cardsLeft, stock: stockLeft });
