import { type ReactNode, useEffect, useState } from "react";
import type { Scorecard as Card } from "@/lib/api/rounds";
import { cardScore, coursePath, HOLE_NUMBERS, holeGame, newCourse, roundGames } from "@/lib/client/games/rounds";
import { outcomeOf, replayOf, type SavedGame } from "@/lib/client/games/saved-game";
import { askSolver } from "@/lib/client/solver/ask-solver";
import { againstPar, formatScore } from "@/lib/client/wording";
import { PAR } from "@/lib/engine/position";
import { HOLES, type RoundHole } from "@/lib/engine/round";
import { RULE_NAMES, type Rules } from "@/lib/engine/rules";
import type { Seat } from "../table/use-table";
import { ActionForm } from "../ui/action-form";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { Segmented } from "../ui/segmented";
import { ShareButton } from "../ui/share-button";
import { useGames, useSyncState } from "../ui/use-client";
import { useFetched } from "../ui/use-fetched";
import { Scorecard, totalOf } from "./scorecard";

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
  useGames();
  const { status, score } = outcomeOf(game);
  const isOpen = cardScore(game) === null;
  // A lost hole shows its score at once, though it can still be taken back.
  const scores = roundGames(seat.client.library, rules, round).map((hole) =>
    hole.id === game.id && isOpen && status === "lost" ? score : cardScore(hole),
  );
  const bests = useBests(rules, round);
  const { player } = useSyncState();
  const cards =
    useFetched<{ cards: Card[] }>(`/api/courses/${round.course}?rules=${rules}`, `${player?.id} ${scores}`).data
      ?.cards ?? [];
  const others = cards
    .filter(({ isYou }) => !isYou)
    .map(({ name, scores }, index) => ({ name: name ?? `Friend ${index + 1}`, scores }));

  const total = totalOf(scores);
  const scoreNow = formatScore(score);
  function concede(): void {
    seat.dealer.finishHole();
    scrollTo(0, 0);
  }

  return (
    <section className="mb-10">
      <h2 className="mt-0">Nine holes, {RULE_NAMES[rules]} rules</h2>
      <div className="grid items-start gap-4 md:grid-cols-[3fr_2fr]">
        <div className="panel p-2 sm:p-4">
          <Scorecard currentHole={round.hole} scores={scores} bests={bests} others={others} />
        </div>
        <div className="grid gap-4">
          <div className="panel">
            <p className="font-semibold" aria-live="polite">
              {scores.includes(null)
                ? `Hole ${round.hole} of ${HOLES}. Par for the round is ${PAR * HOLES}.`
                : `Round complete: ${formatScore(total)}, which is ${againstPar(total, PAR * HOLES)}.`}
            </p>
            <p className="note">Send a friend the same nine deals, and their scores appear on this card.</p>
            <div className="flex flex-wrap gap-2 *:flex-auto">
              <ShareButton label="Invite a friend" text={location.origin + coursePath(rules, round.course)} />
              {isOpen && (
                <button
                  key={round.hole}
                  type="button"
                  className="button"
                  onClick={status === "lost" ? concede : () => setConceding(true)}
                >
                  {status === "lost" ? "Sign for this score" : "Concede this hole"}
                </button>
              )}
            </div>
          </div>
          <ActionForm
            className="panel"
            submit="Start a new round"
            action={async () => location.assign(coursePath(nextRules, await newCourse(nextRules)))}
          >
            <Segmented
              legend="Rules for the next round"
              options={RULE_NAMES}
              value={nextRules}
              onChange={setNextRules}
            />
          </ActionForm>
        </div>
      </div>
      {isConceding && (
        <ConfirmDialog
          title={`Concede hole ${round.hole}?`}
          cancel="Play on"
          confirm={`Take ${scoreNow}`}
          onConfirm={concede}
          onClose={() => setConceding(false)}
        >
          Its present score of {scoreNow} goes on the card, and cannot be changed.
        </ConfirmDialog>
      )}
    </section>
  );
}
