// How often reviews of ordinary play on a layout would give one reason. It is quick enough to choose holes by.
import { COLUMNS, type Layout } from "../../engine/layout";
import { type Position, startPosition, statusOf } from "../../engine/position";
import type { Random } from "../../engine/random";
import type { Theme } from "../../engine/reason";
import { positionAfterMoves } from "../../engine/replay";
import type { Rules } from "../../engine/rules";
import { moveOf, type ReferencePlayer, SIGHT } from "../reference-players";
import { stopsByMove } from "../stops";
import { judgeRun, SLIP } from "../strokes/judgement";
import { type Option, rankOptions } from "../strokes/options";
import { expectedScores } from "../strokes/outlook";
import { type View, viewOf } from "../view";

const GAMES_EACH = 16;

/** The run that a reference player makes from here, up to the next draw. */
export function runOf(player: ReferencePlayer, from: Position, random: Random): string {
  let [position, run] = [from, ""];
  while (statusOf(position) === "playing") {
    const move = moveOf(player, viewOf(position), random);
    if (move === "d") break;
    [position, run] = [positionAfterMoves(position, move), run + move];
  }
  return run;
}

/** Games on one layout have the same stock after as many draws, so one search under their tallest columns serves all. */
function weighTogether(views: View[]): Option[][] {
  const tallest = COLUMNS.map((at) => views.map(({ columns }) => columns[at]).sort((a, b) => b.length - a.length)[0]);
  const stops = views.map((view) => stopsByMove(view).flat());
  const scores = expectedScores(
    { ...views[0], columns: tallest },
    stops.flat().map(({ heights }) => heights),
  );
  return stops.map((own) => rankOptions(own, scores.splice(0, own.length)));
}

/** Slips with this reason in a game, on average over the reference players. */
export function reasonRate(rules: Rules, layout: Layout, theme: Theme, random: Random): number {
  const players = (Object.keys(SIGHT) as ReferencePlayer[]).flatMap((player) =>
    Array<ReferencePlayer>(GAMES_EACH).fill(player),
  );
  let games = players.map((player) => ({ player, position: startPosition(rules, layout) }));
  let slips = 0;
  while (games.length > 0) {
    const views = games.map(({ position }) => viewOf(position));
    const options = weighTogether(views);
    games = games.flatMap(({ player, position }, game) => {
      const run = runOf(player, position, random);
      const { lost, reason } = judgeRun(views[game], options[game], run);
      if (lost >= SLIP && reason?.code === theme) slips += 1;
      const isOver = (moves: string): boolean => statusOf(positionAfterMoves(position, moves)) !== "playing";
      return isOver(run) || isOver(`${run}d`) ? [] : { player, position: positionAfterMoves(position, `${run}d`) };
    });
  }
  return slips / players.length;
}
