"use client";

import { type ReactNode, useEffect, useState } from "react";
import { getClient } from "@/lib/client/client";
import { descriptorOf } from "@/lib/client/games/kinds";
import { isStarted } from "@/lib/client/games/saved-game";
import { reviewedLog } from "@/lib/client/review";
import { ruleName } from "@/lib/messages/cards";
import { gameTitle } from "@/lib/messages/kinds";
import { t } from "@/lib/messages/t";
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
  const log = reviewedLog(game);
  if (log === null)
    return <Closed reason={t("review.notEnded")} href={`/play?game=${id}`} label={t("review.resume")} />;

  const { seriesPath } = descriptorOf(game);
  return (
    <Review key={log} rules={game.rules} layout={game.layout} log={log}>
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
  );
}
