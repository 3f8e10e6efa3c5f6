import type { ReactNode } from "react";
import type { Connection } from "@/lib/client/match/connect";
import type { LiveState } from "@/lib/client/match/live-match";
import { hasEnded, rivalsIn, youIn } from "@/lib/client/match/standings";
import { scoreOf, statusOf } from "@/lib/engine/position";
import { announceOpening } from "@/lib/messages/announcements";
import { t } from "@/lib/messages/t";
import { Caption, type CaptionWords, standingNote } from "../table/caption";
import { describeBoardRemark } from "../table/board-remarks";
import { describeRival } from "./names";
import { HURRY_MS, useTimeLeft } from "./use-time-left";

function describe({ message: remark, replay }: LiveState): string {
  if (remark.code === "read-standings")
    return rivalsIn(remark.match)
      .map((rival) => describeRival(remark.match, rival, remark.hole))
      .join(" ");
  if (remark.code === "refused") return t(`matchPlay.rules.${remark.rule}`);
  if (!replay) return "";
  const { position } = replay.step;
  // The table would say "You won", which may not be true of the match.
  if (statusOf(position) === "won" && ["moved", "caught-up"].includes(remark.code))
    return t("matchPlay.cleared", { score: scoreOf(position) });
  if (remark.code !== "opened") return describeBoardRemark(position, remark);
  return statusOf(position) === "playing" ? announceOpening(position, replay.log !== "") : "";
}

/** `timeLeft` is null for a player who has no hole to play. */
function warningOf(timeLeft: number | null, isCutOff: boolean): string | false {
  if (!isCutOff) return timeLeft !== null && timeLeft <= HURRY_MS && t("matchPlay.hurry");
  return t(
    timeLeft === null ? "matchPlay.cutOffWaiting" : timeLeft > 0 ? "matchPlay.cutOff" : "matchPlay.cutOffTooLong",
  );
}

interface MatchCaptionProps {
  connection: Connection;
  state: LiveState;
  isCutOff: boolean;
}

/** The line beside the cards, which speaks the player's own moves and warns once of each danger. */
export function MatchCaption({ connection, state: { match }, isCutOff }: MatchCaptionProps): ReactNode {
  const timeLeft = useTimeLeft(connection, youIn(match).deadline);
  const warning = match.status === "playing" && warningOf(timeLeft, isCutOff);

  function wordsOf(state: LiveState): CaptionWords {
    const isOpen = !hasEnded(youIn(state.match), state.hole);
    return {
      said: () => describe(state),
      isShown: isOpen && !warning && ["illegal", "refused"].includes(state.message.code),
      tip: warning,
      note: isOpen ? standingNote(state) : "",
    };
  }
  return <Caption source={connection.live.state} wordsOf={wordsOf} warns />;
}
