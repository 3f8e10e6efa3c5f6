import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { descriptorOf } from "@/lib/client/games/kinds";
import type { TableState } from "@/lib/client/table/table";
import { PAR, scoreOf } from "@/lib/engine/position";
import { resultOf } from "@/lib/engine/result";
import { endingHeadline, endingSummary } from "@/lib/messages/ending";
import { formatScore } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { Figures } from "../ui/figures";
import { EndingBox } from "./ending-box";
import { NextSteps, type NextStepsProps } from "./next-steps";
import { endingCoversPiles, EndingResults } from "./results";

/** The result, over the cards but not modal: Undo stays within reach. */
export function Ending({
  state: { game, replay },
  isRelaxed,
  ...steps
}: Omit<NextStepsProps, "game" | "isPerfect"> & { state: TableState; isRelaxed: boolean }): ReactNode {
  const [isFolded, setFolded] = useState(false);

  const { first, final, isSettled } = resultOf(game);
  // Off a card, it is the ending of the line on the table, even if another device has done better.
  const score = isSettled && descriptorOf(game).isCarded ? final!.score : scoreOf(replay.step.position);
  const isWon = score <= 0;
  const best = game.facts?.best;
  const isConceded = final?.status === "conceded";

  return (
    <EndingBox isWon={isWon} isTall={endingCoversPiles({ game, replay })}>
      {isFolded ? (
        <button type="button" className="button primary" onClick={() => setFolded(false)}>
          {t("ending.unfold")}
        </button>
      ) : (
        <section aria-label={t("ending.label")} tabIndex={-1} data-takes-focus>
          {isRelaxed ? (
            <header data-good={isWon || undefined}>
              <h2>{t(isWon ? "ending.won" : "ending.noMoves")}</h2>
            </header>
          ) : (
            <>
              <header data-good={score < PAR || undefined}>
                <h2>{isConceded ? t("ending.conceded") : endingHeadline(score, best)}</h2>
                <Figures values={{ [t("ending.score")]: formatScore(score) }} />
              </header>
              <p className="note">{endingSummary(score, best, first?.score ?? null)}</p>
            </>
          )}
          <EndingResults game={game} />
          <NextSteps {...steps} game={game} isPerfect={score === best} />
          {!isWon && (
            <button
              type="button"
              className="icon-button absolute top-0 right-0"
              aria-label={t("ending.fold")}
              onClick={() => setFolded(true)}
            >
              <X size={20} />
            </button>
          )}
        </section>
      )}
    </EndingBox>
  );
}
