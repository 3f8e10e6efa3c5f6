// Finds the catalogue's sentence for each of the table's codes.
import type { SaveStatus } from "@/lib/client/games/save-status";
import { isStarted, levelOf, type SavedGame } from "@/lib/client/games/saved-game";
import { isPoolNumber } from "@/lib/client/table/links";
import { offersWrap } from "@/lib/client/table/path";
import type { Help } from "@/lib/client/table/remarks";
import type { TableState } from "@/lib/client/table/table";
import type { Tip } from "@/lib/client/table/tips";
import { kindOf } from "@/lib/engine/game-kind";
import { MAX_LINES_PER_GAME } from "@/lib/engine/lines";
import { MAX_MOVES_PER_LINE } from "@/lib/engine/move";
import { type Position, statusOf } from "@/lib/engine/position";
import { announceOpening, firstTip, runPhrase, wasteIs } from "@/lib/messages/announcements";
import { movePhrase, ruleName } from "@/lib/messages/cards";
import { formatChance, sentences } from "@/lib/messages/formats";
import { gameTitle } from "@/lib/messages/kinds";
import { t } from "@/lib/messages/table";
import { describeBoardRemark } from "../table/board-remarks";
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
      if ("chance" in choice && choice.chance === 0 && choice.exact)
        return t("advice.caddieNoWin", { move: runPhrase(position, choice.move, choice.run.length) });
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

/** Empty until the deal has been graded. */
function levelName(game: SavedGame): string {
  const level = levelOf(game);
  return level === undefined ? "" : t(level ? `levelNames.${level}` : "scoreboard.unwinnable");
}

export function namesOf(game: SavedGame, isRelaxed: boolean): [title: string, details: string] {
  const kind = kindOf(game);
  const [level, title] = [levelName(game), gameTitle(kind, game.number)];
  if (isRelaxed) return [t("choiceNames.relaxed"), ""];
  if (kind.kind === "daily") return [title, game.band ? t(`scoreboard.bands.${game.band}`) : ""];
  if (kind.kind === "hole" || kind.kind === "match") return [title, level];
  // A pool's number means nothing to a player, and nearly every shuffle is graded Hard.
  if (isPoolNumber(game.number) && !game.linked && levelOf(game) !== null) return [t("choiceNames.shuffled"), ""];
  return [level, game.number && !isPoolNumber(game.number) ? title : ""];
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
