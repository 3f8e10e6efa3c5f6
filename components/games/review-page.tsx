"use client";

import { type ReactNode, useEffect, useState } from "react";
import { getClient } from "@/lib/client/client";
import { descriptorOf } from "@/lib/client/games/kinds";
import { isStarted } from "@/lib/client/games/saved-game";
import { type ReviewPlace, reviewPath, reviewPlaceAt } from "@/lib/client/review";
import { kindOf } from "@/lib/engine/game-kind";
import { resultOf } from "@/lib/engine/result";
import { ruleName } from "@/lib/messages/cards";
import { gameTitle } from "@/lib/messages/kinds";
import { t } from "@/lib/messages/t";
import { ChallengeButton } from "../friends/challenge-button";
import { Segmented } from "../ui/segmented";
import { useGames, useSyncState } from "../ui/use-client";
import { Review } from "../review/review";

/** Read from the address, so that one cached copy of the page serves every game offline. */
const addressedPlace = (): ReviewPlace =>
  typeof window === "undefined" ? { id: "" } : reviewPlaceAt(new URL(location.href));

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
  const [{ id, ending = "final", index }, setPlace] = useState(addressedPlace);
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
    if (!hasAsked) return <p className="lead">{t("review.fetching")}</p>;
    const reason = trouble === "unreachable" ? t("review.unreachable") : t("review.notFound");
    return <Closed reason={reason} href="/games" label={t("review.myGames")} />;
  }

  const attempt = [...games.values()].find(
    (other) => other.layout === game.layout && isStarted(other) && descriptorOf(other).isOpenAttempt(),
  );
  if (attempt)
    return (
      <Closed reason={t("review.attemptOpen")} href={`/play?game=${attempt.id}`} label={t("review.finishDaily")} />
    );
  const { first, final } = resultOf(game);
  if (!first || !final)
    return <Closed reason={t("review.notEnded")} href={`/play?game=${id}`} label={t("review.resume")} />;

  function choose(ending: ReviewPlace["ending"]): void {
    setPlace({ id, ending });
    history.replaceState(null, "", reviewPath({ id, ending }));
  }

  const { seriesPath } = descriptorOf(game);
  const { moves } = ending === "first" ? first : final;
  const tries = {
    first: t("review.firstTry", { score: first.score }),
    final: t("review.finalTry", { score: final.score }),
  };
  return (
    <>
      {first.moves !== final.moves && (
        <div className="mb-3 max-w-xl">
          <Segmented legend={t("review.whichTry")} options={tries} value={ending} onChange={choose} />
        </div>
      )}
      <Review key={moves} rules={game.rules} layout={game.layout} log={moves} startAt={index}>
        <div className="flex flex-wrap gap-2">
          <a href={`/play?game=${id}`} className="button">
            {t("review.openAtTable")}
          </a>
          <ChallengeButton source={{ game: id }} className="button" />
          {seriesPath && (
            <a href={seriesPath} className="button">
              {game.match ? t("review.backToMatch") : t("review.backToRound")}
            </a>
          )}
          <p className="note m-0 w-full">
            {t("review.lead", { title: gameTitle(kindOf(game), game.number), rules: ruleName(game.rules) })}
          </p>
        </div>
      </Review>
    </>
  );
}
