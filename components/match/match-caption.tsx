import type { ReactNode } from "react";
import type { Connection } from "@/lib/client/match/connect";
import type { LiveState } from "@/lib/client/match/live-match";
import { rivalsIn, youIn } from "@/lib/client/match/standings";
import { playableColumns, scoreOf, statusOf } from "@/lib/engine/position";
import { announceOpening } from "@/lib/messages/announcements";
import { t } from "@/lib/messages/t";
import { describeBoardRemark } from "../table/wording";
import { describeRival } from "./names";
import { HURRY_MS, useTimeLeft } from "./use-time-left";

function describe({ remark, replay }: LiveState): string {
  if (remark.code === "read-standings")
    return rivalsIn(remark.match)
      .map((rival) => describeRival(remark.match, rival))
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

function standingNote({ replay }: LiveState): string {
  if (!replay || statusOf(replay.step.position) !== "playing") return "";
  if (playableColumns(replay.step.position).length === 0) return t("caption.mustDraw");
  return replay.log === "" ? t("caption.howToMove") : "";
}

interface MatchCaptionProps {
  connection: Connection;
  state: LiveState;
  isCutOff: boolean;
  /** Whether an ending lies over the cards. */
  isCovered: boolean;
}

/** The line beside the cards, which speaks the player's own moves and warns once of each danger. */
export function MatchCaption({ connection, state, isCutOff, isCovered }: MatchCaptionProps): ReactNode {
  const { match, remark } = state;
  const timeLeft = useTimeLeft(connection, youIn(match).deadline);
  const isShort = timeLeft !== null && timeLeft <= HURRY_MS;
  const warning = isCutOff && match.status === "playing" ? t("matchPlay.cutOff") : isShort && t("matchPlay.hurry");
  const isShown = !warning && !isCovered && ["illegal", "refused"].includes(remark.code);
  const note = !warning && !isCovered && !isShown && standingNote(state);
  return (
    <div className="caption">
      <p role="status" className={isShown ? undefined : "sr-only"}>
        <span key={remark.serial}>{describe(state)}</span>
      </p>
      {warning && (
        <p key={warning} role="alert" className="tip">
          {warning}
        </p>
      )}
      {note && <p>{note}</p>}
    </div>
  );
}
