// Finds the catalogue's sentence for each of the table's codes.
import { Failure } from "@/lib/client/failure";
import type { SaveStatus } from "@/lib/client/games/save-status";
import { isStarted, type SavedGame } from "@/lib/client/games/saved-game";
import { offersWrap } from "@/lib/client/table/path";
import type { TableState } from "@/lib/client/table/table";
import type { Tip } from "@/lib/client/table/tips";
import { MAX_LINES_PER_GAME } from "@/lib/engine/lines";
import { MAX_MOVES_PER_LINE } from "@/lib/engine/move";
import { type Position, statusOf } from "@/lib/engine/position";
import { announceOpening, firstTip, wasteIs } from "@/lib/messages/announcements";
import { ruleName } from "@/lib/messages/cards";
import { sentences } from "@/lib/messages/formats";
import { t } from "@/lib/messages/table";
import { namesOf } from "../records/game-names";
import { describeBoardRemark } from "../table/board-remarks";
import { help } from "./late-help";

export const describeTip = (tip: Tip, position: Position): string =>
  tip === "fit" ? firstTip(position) : t(`tips.${tip}`);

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

function describeSolverFailure(error: unknown): string {
  const code = error instanceof Failure && error.code;
  return code === "solver-not-loaded" || code === "no-webassembly" ? t(`ownFailures.${code}`) : t("failure.unknown");
}

function describeRemark({ game, replay, message }: TableState): string {
  const { position } = replay.step;
  switch (message.code) {
    case "opened":
      return announceOpening(position, isStarted(game));
    case "went-back":
      return sentences(t("announce.wentBack"), wasteIs(position));
    case "advised":
      return help().describeAdvice(position, message.advice);
    case "save-status":
      return describeSaveStatus(message.status);
    case "failed":
      return describeSolverFailure(message.error);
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

/** What a sighted player reads round the cards as a game opens. */
function aboutDeal(game: SavedGame, isRelaxed: boolean): string {
  if (game.facts && game.facts.best > 0) return t("caption.unwinnable", { best: game.facts.best });
  return sentences(...namesOf(game, isRelaxed).map((name) => name && t("announce.named", { name })));
}

export function describeMessage(state: TableState, isRelaxed: boolean): string {
  if (offersWrap(state)) return sentences(describeRemark(state), t("caption.wrapAllows", { rules: ruleName("wrap") }));
  const { game, replay, message } = state;
  if (message.code === "opened") return sentences(describeRemark(state), aboutDeal(game, isRelaxed));
  const hasJustWon = message.code === "moved" && statusOf(replay.step.position) === "won";
  return hasJustWon && isRelaxed ? t("announce.wonElsewhere") : describeRemark(state);
}
