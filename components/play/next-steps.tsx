import type { ReactNode } from "react";
import { descriptorOf } from "@/lib/client/games/kinds";
import { isStarted, type SavedGame } from "@/lib/client/games/saved-game";
import { setPreferences } from "@/lib/client/preferences";
import type { DealChoice } from "@/lib/client/table/fresh-deal";
import type { Suggestion } from "@/lib/client/table/suggestion";
import { lessonPath } from "@/lib/client/tour";
import { kindOf } from "@/lib/engine/game-kind";
import { COURSES } from "@/lib/engine/tour/courses";
import { resultLinks } from "@/lib/messages/kinds";
import { isolate } from "@/lib/messages/people";
import { t } from "@/lib/messages/t";
import { ChallengeButton } from "../friends/challenge-button";
import { challengePath } from "@/lib/client/challenge-paths";
import { useTaken } from "../friends/use-taken";
import { useOwnAnswer } from "../data/use-own-answer";
import { type HoleResult, NextHole } from "./progress/hole-ending";
import type { Seat } from "./use-seat";

export interface NextStepsProps {
  seat: Seat;
  game: SavedGame;
  /** What the next deal would be. */
  choice: DealChoice;
  /** Whether the score cannot be bettered. */
  isPerfect: boolean;
  onTour: HoleResult | undefined;
  isFirstWin: boolean;
  /** Given after a loss that could have been a win. */
  onGoBack?(): void;
  onRestart(): void;
}

export function SuggestedLevel({
  seat,
  choice,
  suggestion,
}: Pick<NextStepsProps, "seat" | "choice"> & { suggestion: Suggestion }): ReactNode {
  function accept(): void {
    const accepted = { ...choice, difficulty: suggestion.level };
    setPreferences(accepted);
    void seat.dealer.deal(accepted);
  }
  return (
    <p>
      <span>{t(`suggestion.reasons.${suggestion.direction}`)}</span>
      <button type="button" className="aside-link" onClick={accept}>
        {t("suggestion.offer", { level: t(`levelNames.${suggestion.level}`) })}
      </button>
    </p>
  );
}

function StartTour({ game, className }: { game: SavedGame; className: string }): ReactNode {
  return (
    <a href={lessonPath(game.rules, COURSES[0].theme)} className={className}>
      {t("tour.start")}
    </a>
  );
}

function KindSteps({ seat, game, choice, onTour, isFirstWin, onRestart }: NextStepsProps): ReactNode {
  const { next, isCarded } = descriptorOf(game);
  const results = resultLinks(kindOf(game).kind);
  const taken = useTaken(game);
  if (next(seat.client.library)) {
    return (
      <button type="button" className="button primary" onClick={() => seat.dealer.finishHole()}>
        {t("ending.nextHole")}
      </button>
    );
  }
  if (taken) {
    return (
      <a
        href={challengePath(taken.id)}
        className="button primary wrap-anywhere"
        onClick={() => seat.dealer.finishHole()}
      >
        {taken.sender.name === null
          ? t("challengeSend.seeWhoWon")
          : t("challengeSend.compare", { name: isolate(taken.sender.name) })}
      </a>
    );
  }
  if (onTour && !results) {
    const isDone = onTour.medal !== null;
    return (
      <div className="step-pair">
        {!isDone && (
          <button type="button" className="button primary" onClick={onRestart}>
            {t("ending.tryAgain")}
          </button>
        )}
        <NextHole {...onTour} className={isDone ? "button primary" : "button"} />
      </div>
    );
  }
  if (!results) {
    return (
      <div className="step-pair">
        {isFirstWin && <StartTour game={game} className="button primary" />}
        <button
          type="button"
          className={isFirstWin ? "button" : "button primary"}
          onClick={() => seat.dealer.deal(choice)}
        >
          {t("ending.nextDeal")}
        </button>
      </div>
    );
  }
  // A daily's next step is among its own results.
  return (
    <a href="#results" className={isCarded ? "button primary" : "aside-link"} onClick={() => seat.dealer.finishHole()}>
      {results.ended}
    </a>
  );
}

function ClubLink({ game }: { game: SavedGame }): ReactNode {
  const clubs = useOwnAnswer("GET /api/clubs", {}).data?.clubs.filter(({ rules }) => rules === game.rules) ?? [];
  if (clubs.length === 0) return null;
  return (
    <a href={clubs.length === 1 ? `/clubs/${clubs[0].id}` : "/clubs"} className="aside-link">
      {t("challengeSend.club")}
    </a>
  );
}

/** What an ending offers: one next step, and quieter ways on. */
export function NextSteps(props: NextStepsProps): ReactNode {
  const { game, isPerfect, onTour, isFirstWin, onGoBack, onRestart } = props;
  return (
    <div className="ending-steps">
      {onGoBack && (
        <button type="button" className="button" onClick={onGoBack}>
          {t("ending.goBack")}
        </button>
      )}
      {isFirstWin && game.daily !== null && <StartTour game={game} className="button" />}
      <KindSteps {...props} />
      {isStarted(game) && (
        <a href={`/games/${game.id}`} className="aside-link">
          {t("ending.review")}
        </a>
      )}
      {!game.round && !isPerfect && onTour?.medal !== null && (
        <button type="button" className="aside-link" onClick={onRestart}>
          {t("ending.tryAgain")}
        </button>
      )}
      {/* A round is sent whole, from its card. */}
      {!game.round && <ChallengeButton source={{ game: game.id }} className="aside-link" />}
      {kindOf(game).kind === "daily" && <ClubLink game={game} />}
    </div>
  );
}
