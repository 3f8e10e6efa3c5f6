// Finds the catalogue's sentence for each of the table's codes.
import type { SaveStatus } from "@/lib/client/games/save-status";
import { isStarted } from "@/lib/client/games/saved-game";
import type { Advice, BoardRemark } from "@/lib/client/table/remarks";
import type { TableState } from "@/lib/client/table/table";
import { cardsInColumn, type Position, statusOf } from "@/lib/engine/position";
import { words } from "@/lib/messages/words";
import { describeCommonFailure } from "../ui/describe-common-failure";

export function describeAdvice(position: Position, advice: Advice): string {
  switch (advice.kind) {
    case "move":
      return words.adviceText.toWin(position, advice.move);
    case "go-back":
      return words.adviceText.goBack(advice.undos);
    case "unwinnable":
      return words.adviceText.unwinnable(position, advice.move, advice.best);
    case "caddie": {
      const { choice } = advice;
      if (!choice) return words.adviceText.noMoveLeft;
      return "chance" in choice
        ? words.adviceText.caddieToWin(position, choice.move, choice.run.length, choice.chance)
        : words.adviceText.caddieForScore(position, choice.move, choice.run.length, choice.score);
    }
  }
}

export function describeSaveStatus(status: SaveStatus): string {
  if (!("obstacle" in status)) return words.saveText[status.code];
  const { obstacle } = status;
  const cause =
    typeof obstacle === "string" ? words.saveText.troubles[obstacle] : words.saveText.refused(obstacle.refusal);
  return status.code === "on-device" ? cause : words.saveText.notStored(cause);
}

export function describeBoardRemark(position: Position, remark: BoardRemark): string {
  switch (remark.code) {
    case "caught-up":
      return words.announce.caughtUp(position);
    case "moved":
      return words.announce.moved(position, remark.move);
    case "read-column":
      return words.boardText.wholeColumn(remark.column, cardsInColumn(position, remark.column));
    case "read-exposed":
      return words.announce.exposed(position);
    case "read-waste":
      return words.announce.waste(position);
    case "illegal":
      return words.explainRefusal(remark.refusal);
  }
}

function describeRemark({ game, replay, message }: TableState): string {
  const { position } = replay.step;
  switch (message.code) {
    case "opened":
      return words.announce.opened(position, isStarted(game));
    case "went-back":
      return words.announce.wentBack(position);
    case "advised":
      return describeAdvice(position, message.advice);
    case "save-status":
      return describeSaveStatus(message.status);
    case "failed":
      return describeCommonFailure(message.error);
    case "caught-up":
    case "moved":
    case "read-column":
    case "read-exposed":
    case "read-waste":
    case "illegal":
      return describeBoardRemark(position, message);
    default:
      return words.PLAIN_REMARKS[message.code];
  }
}

/** What a sighted player would read beside the cards, for a remark that only screen readers get. */
function aside({ game: { facts }, replay, message }: TableState): string | null {
  if (!["opened", "caught-up", "moved"].includes(message.code)) return null;
  if (statusOf(replay.step.position) !== "playing") return words.captionText.ended(facts?.best);
  return message.code === "opened" && facts && facts.best > 0 ? words.captionText.unwinnable(facts.best) : null;
}

export const describeMessage = (state: TableState): string =>
  [describeRemark(state), aside(state)].filter(Boolean).join(" ");
