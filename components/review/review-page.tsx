"use client";

import { type ReactNode, useEffect, useState } from "react";
import { getClient } from "@/lib/client/client";
import { isOpenAttempt } from "@/lib/client/games/ranking";
import { isStarted } from "@/lib/client/games/saved-game";
import { reviewedLog } from "@/lib/client/review";
import { dealTitle } from "@/lib/client/wording";
import { RULE_NAMES } from "@/lib/engine/rules";
import { useGames, useSyncState } from "../ui/use-client";
import { Review } from "./review";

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
    if (!hasAsked) return <p className="lead">Fetching the game…</p>;
    const reason =
      trouble === "unreachable"
        ? "This game is not on this device, and the site cannot be reached."
        : "You have no game at this address. If you played it signed in, sign in here too.";
    return <Closed reason={reason} href="/games" label="My games" />;
  }

  const attempt = [...games.values()].find(
    (other) => other.layout === game.layout && isStarted(other) && isOpenAttempt(other),
  );
  if (attempt)
    return (
      <Closed
        reason="Review is closed while your ranked attempt at this daily is open."
        href={`/play?game=${attempt.id}`}
        label="Finish the daily"
      />
    );
  const log = reviewedLog(game);
  if (log === null)
    return (
      <Closed reason="A game can be reviewed once it has ended." href={`/play?game=${id}`} label="Resume this game" />
    );

  return (
    <>
      <p className="lead mb-4">
        {dealTitle(game)}, {RULE_NAMES[game.rules]} rules. Nothing you try here changes your result.
      </p>
      <Review key={log} game={game} log={log} />
    </>
  );
}
