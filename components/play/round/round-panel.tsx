import { type ReactNode, useEffect, useState } from "react";
import type { Scorecard as Card } from "@/lib/api/rounds";
import { cardScore, coursePath, holeGame, newCourse, roundGames, type RoundLevel } from "@/lib/client/games/rounds";
import { hasUnsentMoves, replayOf, type SavedGame } from "@/lib/client/games/saved-game";
import { askSolver } from "@/lib/client/solver/ask-solver";
import { unsentLayouts } from "@/lib/client/table/fresh-deal";
import { PAR } from "@/lib/engine/position";
import { resultOf } from "@/lib/engine/result";
import { HOLE_NUMBERS, HOLES, type RoundHole, totalOf } from "@/lib/engine/round";
import { type Rules } from "@/lib/engine/rules";
import { ruleName } from "@/lib/messages/cards";
import { parPhrase } from "@/lib/messages/kinds";
import { t, texts } from "@/lib/messages/t";
import { ChallengeButton } from "../../friends/challenge-button";
import { ActionForm } from "../../data/action-form";
import { Loaded } from "../../data/loaded";
import { useAnswer } from "../../data/use-answer";
import { ReportName } from "../../friends/report-name";
import type { Seat } from "../use-seat";
import { ConfirmDialog } from "../../ui/confirm-dialog";
import { Segmented } from "../../ui/segmented";
import { ShareButton } from "../../ui/share-button";
import { useGames, useSyncState } from "../../ui/use-client";
import { type OtherCard, Scorecard } from "../../records/scorecard";

const everyFewSeconds = (): number => 10_000;

/** Every card but this round's, the player's own included. */
function otherCards(cards: Card[], { id }: RoundHole): OtherCard[] {
  const own = cards.filter(({ isYou, roundId }) => isYou && roundId !== id);
  const friends = cards.filter(({ isYou }) => !isYou);
  const numbered = (card: Card, index: number): OtherCard => {
    const number = index + 1;
    const name = card.isYou ? t("scorecard.yourOther", { number }) : (card.name ?? t("scorecard.friend", { number }));
    return { ...card, number, name };
  };
  return [...own.map(numbered), ...friends.map(numbered)];
}

function useBests(rules: Rules, { id, course }: RoundHole): (number | null)[] {
  const [bests, setBests] = useState<(number | null)[]>(HOLE_NUMBERS.map(() => null));
  useEffect(() => {
    const starts = HOLE_NUMBERS.map((hole) => replayOf(holeGame(rules, { id, course, hole }), "").step.position);
    Promise.all(starts.map((start) => askSolver("solve", start))).then(
      (solutions) => setBests(solutions.map(({ best }) => best)),
      () => {},
    );
  }, [rules, id, course]);
  return bests;
}

export default function RoundPanel({
  seat,
  game,
  round,
}: {
  seat: Seat;
  game: SavedGame;
  round: RoundHole;
}): ReactNode {
  const { rules } = game;
  const [isConceding, setConceding] = useState(false);
  const [nextRules, setNextRules] = useState(rules);
  const [nextLevel, setNextLevel] = useState<RoundLevel>("rising");
  const { trouble } = useSyncState();
  useGames();
  const { status, score } = resultOf(game).outcome;
  const isOpen = cardScore(game) === null;
  const holes = roundGames(seat.client.library, rules, round);
  const scores = holes.map(cardScore);
  const bests = useBests(rules, round);
  const cards = useAnswer(
    "GET /api/courses/{course}",
    { params: { course: round.course }, query: { rules } },
    everyFewSeconds,
  );
  const others = otherCards(cards.data?.cards ?? [], round);
  const summary =
    isOpen && status === "lost"
      ? t("round.toSign")
      : scores.includes(null)
        ? t("round.underWay", { hole: round.hole, holes: HOLES, roundPar: PAR * HOLES })
        : t("round.complete", { total: totalOf(scores), toPar: parPhrase(totalOf(scores), PAR * HOLES) });

  async function startNext(): Promise<void> {
    location.assign(coursePath(nextRules, await newCourse(nextRules, nextLevel, unsentLayouts(seat.client.library))));
  }

  function concede(): void {
    seat.dealer.finishHole();
    scrollTo(0, 0);
  }

  return (
    <section className="mb-10">
      <h2 className="mt-0">{t("round.title", { rules: ruleName(rules) })}</h2>
      <div className="grid items-start gap-4 md:grid-cols-[3fr_2fr]">
        <div className="panel p-2 sm:p-4">
          <Scorecard currentHole={round.hole} scores={scores} bests={bests} others={others} />
          <Loaded answer={cards}>
            {({ cards }) => <ReportName players={cards} place={{ rules, course: round.course }} />}
          </Loaded>
        </div>
        <div className="grid gap-4">
          <div className="panel">
            <p className="font-semibold" aria-live="polite">
              {summary}
            </p>
            <p className="note">
              {trouble && holes.some(hasUnsentMoves) ? t("round.unsent") : t("round.aboutInviting")}
            </p>
            <div className="flex flex-wrap gap-2 *:flex-auto">
              {!scores.includes(null) && <ChallengeButton source={{ round: round.id }} className="button primary" />}
              <ShareButton label={t("round.invite")} text={location.origin + coursePath(rules, round.course)} />
              {isOpen && (
                <button
                  key={round.hole}
                  type="button"
                  className="button"
                  onClick={status === "lost" ? concede : () => setConceding(true)}
                >
                  {status === "lost" ? t("round.sign") : t("round.concede")}
                </button>
              )}
            </div>
          </div>
          <ActionForm className="panel" submit={t("round.start")} action={startNext}>
            <Segmented
              legend={t("round.nextRules")}
              options={texts("ruleNames")}
              value={nextRules}
              onChange={setNextRules}
            />
            <Segmented
              legend={t("round.nextLevel")}
              options={{ rising: t("round.rising"), ...texts("levelNames"), shuffled: t("choiceNames.shuffled") }}
              value={nextLevel}
              onChange={setNextLevel}
            />
          </ActionForm>
        </div>
      </div>
      {isConceding && (
        <ConfirmDialog
          {...texts("round.conceding", { hole: round.hole, score })}
          onConfirm={concede}
          onClose={() => setConceding(false)}
        />
      )}
    </section>
  );
}
