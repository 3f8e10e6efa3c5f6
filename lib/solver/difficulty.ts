import type { Difficulty } from "../engine/deal";
import { COLUMNS, type Layout } from "../engine/layout";
import { startPosition } from "../engine/position";
import type { Rules } from "../engine/rules";
import { longestRunPlayer, type PlayedGame, type TieBreak } from "./longest-run";

const TRIES = 64;
const EASY_WINS = 32;
const SCREENING_TRIES = 4;
/** Cards left. */
const NEAR_MISS = 4;

function randomTieBreak(layout: Layout): TieBreak {
  // FNV-1a of the layout seeds a linear congruential generator, whose high bits make the choice.
  let state = layout.reduce((hash, card) => Math.imul(hash ^ card, 16777619), 2166136261);
  return (tied) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const choices = COLUMNS.filter((column) => tied & (1 << column));
    return choices[Math.floor((state / 2 ** 32) * choices.length)];
  };
}

const triesAt = (rules: Rules, layout: Layout): (() => PlayedGame) =>
  longestRunPlayer(startPosition(rules, layout), randomTieBreak(layout));

/** Grades by how many of 64 tries a longest-run player wins. A deal that cannot be won comes out as hard. */
export function gradeDeal(rules: Rules, layout: Layout): Difficulty {
  const nextTry = triesAt(rules, layout);
  let wins = 0;
  for (let left = TRIES; left > 0; left--) {
    if (nextTry().score <= 0 && ++wins === EASY_WINS) return "easy";
    if (wins > 0 && wins + left - 1 < EASY_WINS) return "medium";
  }
  return "hard";
}

/** A quick screen that most easy deals pass and no hard one does: an early try wins, after none but near misses. */
export function looksEasy(rules: Rules, layout: Layout): boolean {
  const nextTry = triesAt(rules, layout);
  for (let tried = 0; tried < SCREENING_TRIES; tried++) {
    const { score } = nextTry();
    if (score <= 0 || score > NEAR_MISS) return score <= 0;
  }
  return false;
}
