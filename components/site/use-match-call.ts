import { useEffect, useRef } from "react";
import type { MatchSummary } from "@/lib/api/matches";
import { isYourTurn } from "@/lib/client/match/standings";
import { t } from "@/lib/messages/t";
import { usePreferences } from "../ui/use-readable";

const loadSounds = (): Promise<typeof import("@/lib/client/table/sounds") | null> =>
  import("@/lib/client/table/sounds").catch(() => null);

/**
 * A player's clock runs while they look elsewhere. So the tab's title calls them back while they have a hole to play,
 * and the start of each hole is heard, if sound is on.
 */
export function useMatchCall(match: MatchSummary | undefined): void {
  const isTurn = !!match && isYourTurn(match);
  const stage = match && match.status !== "over" ? `${match.id} ${match.status} ${match.hole}` : null;
  useEffect(() => {
    if (!isTurn) return;
    const usual = document.title;
    document.title = t("matchPlay.yourTurn", { title: usual });
    return () => void (document.title = usual);
  }, [isTurn]);

  const isHeard = usePreferences().sound === "on";
  const last = useRef(stage);
  useEffect(() => {
    const hasBegun = isTurn && last.current !== null && last.current !== stage;
    last.current = stage;
    if (!isHeard || stage === null) return;
    const loading = loadSounds();
    if (hasBegun) void loading.then((sounds) => sounds?.call());
    // Some browsers make no sound that a touch has not prepared.
    const wake = (): void => void loading.then((sounds) => sounds?.wake());
    addEventListener("pointerup", wake, { passive: true });
    return () => removeEventListener("pointerup", wake);
  }, [stage, isTurn, isHeard]);
}
