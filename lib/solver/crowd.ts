// The one measure of how hard a layout is. The players themselves are in `assembly/players.ts`.
import { rankOf } from "../engine/card";
import type { Difficulty } from "../engine/deal";
import type { Layout } from "../engine/layout";
import { randomFrom } from "../engine/random";
import { RULE_SETS, type Rules } from "../engine/rules";
import { sharedKernel } from "./kernel";

/** How many cards of a run the crowd's players see. Each entry plays an equal share of the games. */
const SIGHTS = [1, 2, 2, 3, 4, 6];
/** The games that a chance is measured on. Changing this, or the players, changes the grades of stored games. */
export const CROWD_GAMES = 3000;

/** Means over the crowd's games on one layout. */
export interface Form {
  winRate: number;
  cardsLeft: number;
  /** Turns at which more than one card fitted. */
  choices: number;
  /** How much more often the furthest-sighted players win than those who see one card. */
  foresight: number;
}

/** `games` is a multiple of six. */
export function crowdForm(rules: Rules, layout: Layout, games: number, seed: number): Form {
  const kernel = sharedKernel();
  kernel.loadLayout(rules, layout, seed);
  const { exports } = kernel;
  const each = games / SIGHTS.length;
  let [cardsLeft, choices] = [0, 0];
  const wins = SIGHTS.map((sight) => {
    const won = exports.playGames(each, sight, true);
    cardsLeft += exports.cardsLeft.value;
    choices += exports.choices.value;
    return won;
  });
  return {
    winRate: wins.reduce((sum, won) => sum + won) / games,
    cardsLeft: cardsLeft / games,
    choices: choices / games,
    foresight: (wins[wins.length - 1] - wins[0]) / each,
  };
}

/** Suits play no part in Golf, so they play none in this. */
export const seedOf = (rules: Rules, layout: Layout): number =>
  randomFrom([RULE_SETS.indexOf(rules), ...layout.map(rankOf)])(2 ** 32);

/** A layout's own form, the same on every machine. Its `winRate` is the layout's chance. */
export const formOf = (rules: Rules, layout: Layout): Form =>
  crowdForm(rules, layout, CROWD_GAMES, seedOf(rules, layout));

/** The grade of a winnable deal. */
export const gradeOf = (chance: number): Difficulty => (chance >= 0.55 ? "easy" : chance >= 0.32 ? "medium" : "hard");
