import type { ReactNode } from "react";
import { descriptorOf } from "@/lib/client/games/kinds";
import { cardScore } from "@/lib/client/games/rounds";
import { preferences } from "@/lib/client/preferences";
import { presentChoice } from "@/lib/client/table/path";
import { suggestLevel } from "@/lib/client/table/suggestion";
import type { TableState } from "@/lib/client/table/table";
import { kindOf } from "@/lib/engine/game-kind";
import { resultOf } from "@/lib/engine/result";
import { longestRunPlayed } from "@/lib/engine/run";
import { endingHeadline, endingSummary } from "@/lib/messages/ending";
import { formatScore } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { Result } from "../table/result";
import { Figures } from "../ui/figures";
import type { PlayActions } from "./actions";
import { DailyEnding, DailyFeat } from "./daily/daily-ending";
import { NextSteps, SuggestedLevel } from "./next-steps";
import { outcomeAt, scoreAt } from "./outcome";
import { FeatLine } from "./progress/feat-line";
import { CourseFinished, HoleMedal } from "./progress/hole-ending";
import { useGains } from "./progress/use-gains";
import { RoundEnding } from "./round/round-ending";
import type { Seat } from "./use-seat";

interface EndingProps {
  seat: Seat;
  state: TableState;
  isRelaxed: boolean;
  actions: PlayActions;
}

/** Whether the player won, then the score and where it comes from, and then the ways on. */
export function Ending({ seat, state, isRelaxed, actions }: EndingProps): ReactNode {
  const { game, replay } = state;
  const { first, final } = resultOf(game);
  const [score, best] = [scoreAt(state), game.facts?.best];
  const games = seat.client.library.all();
  const choice = presentChoice(preferences.get(), games);
  const { featWith, onTour, hasFinishedCourse } = useGains(seat, state);
  const suggestion = kindOf(game).kind === "free" && !onTour ? suggestLevel(games, choice.difficulty) : null;
  const isOnCard = descriptorOf(game).isCarded && cardScore(game) !== null;
  const couldHaveWon = score > 0 && best !== undefined && best <= 0 && !isOnCard;

  const figures = {
    ...(!isRelaxed && { [t("ending.score")]: formatScore(score) }),
    ...(!isRelaxed && best !== undefined && { [t("ending.bestPossible")]: formatScore(best) }),
    [t("ending.longestRun")]: longestRunPlayed(replay.step),
  };
  const summary = (
    <div className="grid gap-[inherit]">
      {!isRelaxed && <p>{endingSummary(score, best, first?.score ?? null, descriptorOf(game).goal)}</p>}
      <Figures values={figures} />
      {onTour && <HoleMedal {...onTour} />}
      {game.daily !== null ? (
        <DailyFeat game={game} date={game.daily} featWith={featWith} />
      ) : hasFinishedCourse ? (
        <CourseFinished {...onTour!} />
      ) : (
        <FeatLine feat={featWith(onTour?.medal ?? null)} isRelaxed={isRelaxed} />
      )}
      {suggestion && <SuggestedLevel seat={seat} choice={choice} suggestion={suggestion} />}
    </div>
  );
  return (
    <Result
      outcome={outcomeAt(state)}
      headline={final?.status === "conceded" ? t("ending.conceded") : endingHeadline(score, best)}
      summary={summary}
    >
      {game.daily !== null && <DailyEnding game={game} date={game.daily} onAnother={() => seat.dealer.deal(choice)} />}
      {game.round && <RoundEnding scores={descriptorOf(game).card(seat.client.library)!} hole={game.round.hole} />}
      <NextSteps
        seat={seat}
        game={game}
        choice={choice}
        isPerfect={score === best}
        onTour={onTour}
        isFirstWin={featWith(null)?.code === "first-win"}
        onGoBack={couldHaveWon ? actions.goBackToWin : undefined}
        onRestart={actions.restart}
      />
    </Result>
  );
}
