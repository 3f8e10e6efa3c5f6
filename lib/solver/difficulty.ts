import type { Difficulty } from "../engine/deal";
import type { Layout } from "../engine/layout";
import { startPosition } from "../engine/position";
import { randomFrom } from "../engine/random";
import type { Rules } from "../engine/rules";
import { randomColumn } from "./columns";
import { longestRunPlayer, type PlayedGame } from "./longest-run";

const TRIES = 64;
const EASY_WINS = 32;
const SCREENING_TRIES = 4;
/** Cards left. */
const NEAR_MISS = 4;

function triesAt(rules: Rules, layout: Layout): () => PlayedGame {
  const random = randomFrom(layout);
  return longestRunPlayer(startPosition(rules, layout), (tied) => randomColumn(tied, random));
}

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
