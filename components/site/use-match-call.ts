import { useEffect, useRef } from "react";
import type { MatchSummary } from "@/lib/api/matches";
import { isYourTurn, youIn } from "@/lib/client/match/standings";
import { t } from "@/lib/messages/t";
import { usePreferences } from "../ui/use-readable";

const loadSounds = (): Promise<typeof import("@/lib/client/table/sounds") | null> =>
  import("@/lib/client/table/sounds").catch(() => null);

/** A match's own page and the notice of another match can both be calling. */
let callers = 0;
let usualTitle = "";

function markTitle(): () => void {
  if (callers++ === 0) {
    usualTitle = document.title;
    document.title = t("matchPlay.yourTurn", { title: usualTitle });
  }
  return () => {
    if (--callers === 0) document.title = usualTitle;
  };
}

/**
 * A player's clock runs while they look elsewhere. So the tab's title calls them back while they have a hole to play,
 * and a hole that begins while they wait is heard, if sound is on.
 */
export function useMatchCall(match: MatchSummary | undefined): void {
  const isTurn = !!match && isYourTurn(match);
  const stage = match && match.status !== "over" ? `${match.id} ${match.status} ${match.hole}` : null;
  useEffect(() => (isTurn ? markTitle() : undefined), [isTurn]);

  const isHeard = usePreferences().sound === "on";
  const isAway = !!match && youIn(match).isAway;
  const last = useRef({ stage, isTurn });
  useEffect(() => {
    // Whoever has just played the last card of a hole needs no calling to the next.
    const wasIdle = !last.current.isTurn || isAway;
    const hasBegun = isTurn && wasIdle && ![null, stage].includes(last.current.stage);
    last.current = { stage, isTurn };
    if (!isHeard || stage === null) return;
    const loading = loadSounds();
    if (hasBegun) void loading.then((sounds) => sounds?.call());
    // Some browsers make no sound that a touch has not prepared.
    const wake = (): void => void loading.then((sounds) => sounds?.wake());
    addEventListener("pointerup", wake, { passive: true });
    return () => removeEventListener("pointerup", wake);
  }, [stage, isTurn, isAway, isHeard]);
}
