import { levelOf, type SavedGame } from "@/lib/client/games/saved-game";
import { isPoolNumber } from "@/lib/client/table/links";
import { kindOf } from "@/lib/engine/game-kind";
import { gameTitle } from "@/lib/messages/kinds";
import { t } from "@/lib/messages/table";

/** Empty until the deal has been graded. */
function levelName(game: SavedGame): string {
  const level = levelOf(game);
  return level === undefined ? "" : t(level ? `levelNames.${level}` : "scoreboard.unwinnable");
}

/** What a game is called, at the table and in every list. */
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
