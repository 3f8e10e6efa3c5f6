import type { ReactNode } from "react";
import { descriptorOf } from "@/lib/client/games/kinds";
import { isStarted, type SavedGame } from "@/lib/client/games/saved-game";
import { setPreferences } from "@/lib/client/preferences";
import type { DealChoice } from "@/lib/client/table/fresh-deal";
import { suggestLevel } from "@/lib/client/table/path";
import type { Level } from "@/lib/engine/deal";
import { kindOf } from "@/lib/engine/game-kind";
import { resultLinks } from "@/lib/messages/kinds";
import { t } from "@/lib/messages/t";
import { ChallengeButton } from "../challenges/challenge-button";
import { challengePath } from "../challenges/paths";
import { useTaken } from "../challenges/use-taken";
import { useOwnAnswer } from "../data/use-own-answer";
import type { Seat } from "./use-table";

export interface NextStepsProps {
  seat: Seat;
  game: SavedGame;
  /** What the next deal would be. */
  choice: DealChoice;
  /** Whether the score cannot be bettered. */
  isPerfect: boolean;
  onRestart(): void;
}

function FreeSteps({ seat: { client, dealer }, choice }: NextStepsProps): ReactNode {
  const suggestion = suggestLevel(client.library.all(), choice.difficulty);
  function accept(difficulty: Level): void {
    setPreferences({ ...choice, difficulty });
    void dealer.deal({ ...choice, difficulty });
  }
  return (
    <>
      <button type="button" className="button primary" onClick={() => dealer.deal(choice)}>
        {t("ending.nextDeal")}
      </button>
      {suggestion && (
        <p className="w-full">
          <span>{t(`suggestion.reasons.${suggestion.direction}`)}</span>
          <button type="button" className="aside-link" onClick={() => accept(suggestion.level)}>
            {t("suggestion.offer", { level: t(`levelNames.${suggestion.level}`) })}
          </button>
        </p>
      )}
    </>
  );
}

function KindSteps(props: NextStepsProps): ReactNode {
  const { seat, game } = props;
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
          : t("challengeSend.compare", { name: taken.sender.name })}
      </a>
    );
  }
  if (!results) return <FreeSteps {...props} />;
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
  const { game, isPerfect, onRestart } = props;
  return (
    <div className="ending-steps">
      <KindSteps {...props} />
      {isStarted(game) && (
        <a href={`/games/${game.id}`} className="aside-link">
          {t("ending.review")}
        </a>
      )}
      {!game.round && !isPerfect && (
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
