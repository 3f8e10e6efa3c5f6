// Finds the catalogue's sentence for each of the table's codes.
import type { SaveStatus } from "@/lib/client/games/save-status";
import { isStarted } from "@/lib/client/games/saved-game";
import { offersWrap } from "@/lib/client/table/path";
import type { BoardRemark, Help } from "@/lib/client/table/remarks";
import type { TableState } from "@/lib/client/table/table";
import type { Tip } from "@/lib/client/table/tips";
import { MAX_LINES_PER_GAME } from "@/lib/engine/lines";
import { MAX_MOVES_PER_LINE } from "@/lib/engine/move";
import { cardsInColumn, PAR, type Position, statusOf } from "@/lib/engine/position";
import {
  announceCatchingUp,
  announceMove,
  announceOpening,
  firstTip,
  readColumn,
  readExposed,
  readWaste,
  runPhrase,
  wasteIs,
} from "@/lib/messages/announcements";
import { explainRefusal, movePhrase, ruleName } from "@/lib/messages/cards";
import { formatChance, sentences } from "@/lib/messages/formats";
import { t } from "@/lib/messages/table";
import { describeCommonFailure } from "../ui/describe-common-failure";

export function describeAdvice(position: Position, advice: Help): string {
  switch (advice.kind) {
    case "move":
      return t("advice.toWin", { move: movePhrase(position, advice.move) });
    case "go-back":
      return t("advice.goBack", { undos: advice.undos });
    case "unwinnable":
      return advice.move === null
        ? t("advice.unwinnable")
        : t("advice.toScore", { best: advice.best, move: movePhrase(position, advice.move) });
    case "caddie": {
      const { choice } = advice;
      if (!choice) return t("advice.noMoveLeft");
      return "chance" in choice
        ? t("advice.caddieToWin", {
            move: runPhrase(position, choice.move, choice.run.length),
            chance: formatChance(choice.chance),
          })
        : t("advice.caddieForScore", {
            move: runPhrase(position, choice.move, choice.run.length),
            score: Math.round(choice.score),
          });
    }
  }
}

export const describeTip = (tip: Tip, position: Position): string =>
  tip === "fit" ? firstTip(position) : t(`tips.${tip}`, { par: PAR });

/** The API's error codes that have a sentence of their own. */
const REFUSALS = ["not_found", "deal_differs", "too_many_lines", "too_large", "illegal_move"] as const;

function describeObstacle(obstacle: Extract<SaveStatus, { obstacle: unknown }>["obstacle"]): string {
  if (obstacle === "cookies-blocked") return t("ownFailures.cookies-blocked");
  if (obstacle === "unknown-host") return t("failure.unknownHost");
  if (typeof obstacle === "string") return t(`save.troubles.${obstacle}`);
  const code = REFUSALS.find((known) => known === obstacle.refusal) ?? "damaged";
  return sentences(t("save.refused"), t(`save.refusals.${code}`, { mostLines: MAX_LINES_PER_GAME }));
}

export function describeSaveStatus(status: SaveStatus): string {
  if (!("obstacle" in status)) return t(`save.${status.code}`);
  const obstacle = describeObstacle(status.obstacle);
  return status.code === "on-device" ? obstacle : t("save.notStored", { obstacle });
}

export function describeBoardRemark(position: Position, remark: BoardRemark): string {
  switch (remark.code) {
    case "caught-up":
      return announceCatchingUp(position);
    case "moved":
      return announceMove(position, remark.move);
    case "read-column":
      return readColumn(remark.column, cardsInColumn(position, remark.column));
    case "read-exposed":
      return readExposed(position);
    case "read-waste":
      return readWaste(position);
    case "illegal":
      return explainRefusal(remark.refusal);
  }
}

function describeRemark({ game, replay, message }: TableState): string {
  const { position } = replay.step;
  switch (message.code) {
    case "opened":
      return announceOpening(position, isStarted(game));
    case "went-back":
      return sentences(t("announce.wentBack"), wasteIs(position));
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
      return t(`remarks.${message.code}`, { mostMoves: MAX_MOVES_PER_LINE });
  }
}

/** What a sighted player would read beside the cards, for a remark that only screen readers get. */
function aside({ game: { facts }, replay, message }: TableState): string | null {
  if (!["opened", "caught-up", "moved"].includes(message.code)) return null;
  if (statusOf(replay.step.position) !== "playing")
    return facts ? t("caption.parAndBest", { par: PAR, best: facts.best }) : t("caption.par", { par: PAR });
  return message.code === "opened" && facts && facts.best > 0 ? t("caption.unwinnable", { best: facts.best }) : null;
}

export function describeMessage(state: TableState, isRelaxed: boolean): string {
  if (offersWrap(state)) return sentences(describeRemark(state), t("caption.wrapAllows", { rules: ruleName("wrap") }));
  if (!isRelaxed) return sentences(describeRemark(state), aside(state));
  const hasJustWon = state.message.code === "moved" && statusOf(state.replay.step.position) === "won";
  return hasJustWon ? t("announce.wonElsewhere") : describeRemark(state);
}
