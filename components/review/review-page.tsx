"use client";

import { type ReactNode, useEffect, useState } from "react";
import { getClient } from "@/lib/client/client";
import { descriptorOf } from "@/lib/client/games/kinds";
import { isStarted } from "@/lib/client/games/saved-game";
import { reviewedLog } from "@/lib/client/review";
import { words } from "@/lib/messages/words";
import { ChallengeButton } from "../challenges/challenge-button";
import { useGames, useSyncState } from "../ui/use-client";
import { Review } from "./review";
import { kindOf } from "@/lib/engine/game-kind";

/** Read from the address, so that one cached copy of the page serves every game offline. */
const addressedId = (): string => (typeof window === "undefined" ? "" : location.pathname.split("/")[2].toLowerCase());

function Closed({ reason, href, label }: { reason: string; href: string; label: string }): ReactNode {
  return (
    <>
      <p className="lead">{reason}</p>
      <a href={href} className="button primary">
        {label}
      </a>
    </>
  );
}

export function ReviewPage(): ReactNode {
  const [id] = useState(addressedId);
  const [hasAsked, setAsked] = useState(false);
  const games = useGames();
  const { trouble } = useSyncState();

  useEffect(() => {
    const { sync } = getClient();
    sync.watch(() => [{ id }]);
    void sync.catchUp().then(() => setAsked(true));
  }, [id]);

  const game = games.get(id);
  if (!game) {
    if (!hasAsked) return <p className="lead">{words.reviewText.fetching}</p>;
    const reason = trouble === "unreachable" ? words.reviewText.unreachable : words.reviewText.notFound;
    return <Closed reason={reason} href="/games" label={words.reviewText.myGames} />;
  }

  const attempt = [...games.values()].find(
    (other) => other.layout === game.layout && isStarted(other) && descriptorOf(other).isOpenAttempt(),
  );
  if (attempt)
    return (
      <Closed
        reason={words.reviewText.attemptOpen}
        href={`/play?game=${attempt.id}`}
        label={words.reviewText.finishDaily}
      />
    );
  const log = reviewedLog(game);
  if (log === null)
    return <Closed reason={words.reviewText.notEnded} href={`/play?game=${id}`} label={words.reviewText.resume} />;

  const { seriesPath } = descriptorOf(game);
  return (
    <Review key={log} rules={game.rules} layout={game.layout} log={log}>
      <div className="flex flex-wrap gap-2">
        <a href={`/play?game=${id}`} className="button">
          {words.reviewText.openAtTable}
        </a>
        <ChallengeButton source={{ game: id }} className="button" />
        {seriesPath && (
          <a href={seriesPath} className="button">
            {game.match ? words.reviewText.backToMatch : words.reviewText.backToRound}
          </a>
        )}
        <p className="note m-0 w-full">
          {words.reviewText.lead(words.gameTitle(kindOf(game), game.number), game.rules)}
        </p>
      </div>
    </Review>
  );
}
