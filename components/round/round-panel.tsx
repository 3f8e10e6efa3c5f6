import { type ReactNode, useEffect, useState } from "react";
import type { Scorecard as Card } from "@/lib/api/rounds";
import { cardScore, coursePath, holeGame, newCourse, roundGames } from "@/lib/client/games/rounds";
import { hasUnsentMoves, outcomeOf, replayOf, type SavedGame } from "@/lib/client/games/saved-game";
import { askSolver } from "@/lib/client/solver/ask-solver";
import { unsentLayouts } from "@/lib/client/table/fresh-deal";
import type { Difficulty } from "@/lib/engine/deal";
import { HOLE_NUMBERS, type RoundHole, type Scores, totalOf } from "@/lib/engine/round";
import { type Rules } from "@/lib/engine/rules";
import { words } from "@/lib/messages/words";
import { ChallengeButton } from "../challenges/challenge-button";
import { ActionForm } from "../data/action-form";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { ReportName } from "../friends/report-name";
import type { Seat } from "../table/use-table";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { Segmented } from "../ui/segmented";
import { ShareButton } from "../ui/share-button";
import { useGames, useSyncState } from "../ui/use-client";
import { Scorecard } from "./scorecard";

const everyFewSeconds = (): number => 10_000;

/** Every card but this round's, the player's own included. */
function otherCards(cards: Card[], { id }: RoundHole): { name: string; scores: Scores }[] {
  const own = cards.filter(({ isYou, roundId }) => isYou && roundId !== id);
  const friends = cards.filter(({ isYou }) => !isYou);
  return [
    ...own.map(({ scores }, index) => ({ name: words.scorecardText.yourOther(index + 1), scores })),
    ...friends.map(({ name, scores }, index) => ({ name: name ?? words.scorecardText.friend(index + 1), scores })),
  ];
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
  const [nextLevel, setNextLevel] = useState<Difficulty | "mixed">("mixed");
  const { trouble } = useSyncState();
  useGames();
  const { status, score } = outcomeOf(game);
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
      ? words.roundText.toSign
      : scores.includes(null)
        ? words.roundText.underWay(round.hole)
        : words.roundText.complete(totalOf(scores));

  async function startNext(): Promise<void> {
    const level = nextLevel === "mixed" ? undefined : nextLevel;
    location.assign(coursePath(nextRules, await newCourse(nextRules, level, unsentLayouts(seat.client.library))));
  }

  function concede(): void {
    seat.dealer.finishHole();
    scrollTo(0, 0);
  }

  return (
    <section className="mb-10">
      <h2 className="mt-0">{words.roundText.title(rules)}</h2>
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
              {trouble && holes.some(hasUnsentMoves) ? words.roundText.unsent : words.roundText.aboutInviting}
            </p>
            <div className="flex flex-wrap gap-2 *:flex-auto">
              {!scores.includes(null) && <ChallengeButton source={{ round: round.id }} className="button primary" />}
              <ShareButton label={words.roundText.invite} text={location.origin + coursePath(rules, round.course)} />
              {isOpen && (
                <button
                  key={round.hole}
                  type="button"
                  className="button"
                  onClick={status === "lost" ? concede : () => setConceding(true)}
                >
                  {status === "lost" ? words.roundText.sign : words.roundText.concede}
                </button>
              )}
            </div>
          </div>
          <ActionForm className="panel" submit={words.roundText.start} action={startNext}>
            <Segmented
              legend={words.roundText.nextRules}
              options={words.RULE_NAMES}
              value={nextRules}
              onChange={setNextRules}
            />
            <Segmented
              legend={words.roundText.nextLevel}
              options={{ mixed: words.roundText.mixed, ...words.DIFFICULTY_NAMES }}
              value={nextLevel}
              onChange={setNextLevel}
            />
          </ActionForm>
        </div>
      </div>
      {isConceding && (
        <ConfirmDialog
          {...words.roundText.conceding(round.hole, score)}
          onConfirm={concede}
          onClose={() => setConceding(false)}
        />
      )}
    </section>
  );
}
