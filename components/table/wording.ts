// Finds the catalogue's sentence for each of the table's codes.
import type { SaveStatus } from "@/lib/client/games/save-status";
import { isStarted } from "@/lib/client/games/saved-game";
import type { Advice, BoardRemark } from "@/lib/client/table/remarks";
import type { TableState } from "@/lib/client/table/table";
import { cardsInColumn, type Position, statusOf } from "@/lib/engine/position";
import { adviceText, announce, PLAIN_REMARKS } from "@/lib/messages/announcements";
import { boardText, explainRefusal } from "@/lib/messages/cards";
import { captionText, saveText } from "@/lib/messages/table";
import { describeFailure } from "../ui/describe-failure";

export function describeAdvice(position: Position, advice: Advice): string {
  switch (advice.kind) {
    case "move":
      return adviceText.toWin(position, advice.move);
    case "go-back":
      return adviceText.goBack(advice.undos);
    case "unwinnable":
      return adviceText.unwinnable(position, advice.move, advice.best);
    case "caddie": {
      const { choice } = advice;
      if (!choice) return adviceText.noMoveLeft;
      return "chance" in choice
        ? adviceText.caddieToWin(position, choice.move, choice.run.length, choice.chance)
        : adviceText.caddieForScore(position, choice.move, choice.run.length, choice.score);
    }
  }
}

export function describeSaveStatus(status: SaveStatus): string {
  if (!("obstacle" in status)) return saveText[status.code];
  const { obstacle } = status;
  const cause = typeof obstacle === "string" ? saveText.troubles[obstacle] : saveText.refused(obstacle.refusal);
  return status.code === "on-device" ? cause : saveText.notStored(cause);
}

export function describeBoardRemark(position: Position, remark: BoardRemark): string {
  switch (remark.code) {
    case "caught-up":
      return announce.caughtUp(position);
    case "moved":
      return announce.moved(position, remark.move);
    case "read-column":
      return boardText.wholeColumn(remark.column, cardsInColumn(position, remark.column));
    case "read-exposed":
      return announce.exposed(position);
    case "read-waste":
      return announce.waste(position);
    case "illegal":
      return explainRefusal(remark.refusal);
  }
}

function describeRemark({ game, replay, message }: TableState): string {
  const { position } = replay.step;
  switch (message.code) {
    case "opened":
      return announce.opened(position, isStarted(game));
    case "went-back":
      return announce.wentBack(position);
    case "advised":
      return describeAdvice(position, message.advice);
    case "save-status":
      return describeSaveStatus(message.status);
    case "failed":
      return describeFailure(message.error);
    case "caught-up":
    case "moved":
    case "read-column":
    case "read-exposed":
    case "read-waste":
    case "illegal":
      return describeBoardRemark(position, message);
    default:
      return PLAIN_REMARKS[message.code];
  }
}

/** What a sighted player would read beside the cards, for a remark that only screen readers get. */
function aside({ game: { facts }, replay, message }: TableState): string | null {
  if (!["opened", "caught-up", "moved"].includes(message.code)) return null;
  if (statusOf(replay.step.position) !== "playing") return captionText.ended(facts?.best);
  return message.code === "opened" && facts && facts.best > 0 ? captionText.unwinnable(facts.best) : null;
}

export const describeMessage = (state: TableState): string =>
  [describeRemark(state), aside(state)].filter(Boolean).join(" ");
