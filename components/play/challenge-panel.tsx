import { type ReactNode, useEffect } from "react";
import type { ListedChallenge } from "@/lib/api/challenges";
import { challengePath } from "@/lib/client/challenge-paths";
import { marksAsHelped } from "@/lib/client/games/challenge-help";
import { roundGames } from "@/lib/client/games/rounds";
import type { SavedGame } from "@/lib/client/games/saved-game";
import { challengeHeading, challengeOnScoreboard } from "@/lib/messages/challenges";
import { t } from "@/lib/messages/t";
import { useTaken } from "../friends/use-taken";
import type { Seat, TableChallenge } from "./use-seat";

function atTable({ client }: Seat, taken: ListedChallenge): TableChallenge {
  const holesOf = ({ rules, round }: SavedGame): SavedGame[] => (round ? roundGames(client.library, rules, round) : []);
  return {
    ...challengeOnScoreboard(taken, taken.sender),
    isMarkedBy: (game, move) => taken.yourTotal === null && marksAsHelped(game, move, holesOf(game)),
  };
}

/** If the game is on the cards of a challenge that the player has taken, tells the table so, and leads back to it. */
export default function ChallengePanel({ seat, game }: { seat: Seat; game: SavedGame }): ReactNode {
  const taken = useTaken(game);
  useEffect(() => {
    if (!taken) return;
    seat.challenge.set(atTable(seat, taken));
    return () => seat.challenge.set(null);
  }, [seat, taken]);
  if (!taken) return null;

  const { id, sender, unbeatable } = taken;
  return (
    <section className="panel mb-6 flex flex-wrap items-center justify-between gap-3">
      <div className="min-w-0 wrap-anywhere">
        <h2 className="m-0 text-2xl">{challengeHeading(sender.name, false)}</h2>
        <p className="note m-0">{t("challengeTable.target", { unbeatable, score: sender.total })}</p>
      </div>
      <a href={challengePath(id)} className="button">
        {t("challengeTable.open")}
      </a>
    </section>
  );
}
