import type { Difficulty } from "../engine/deal";
import { COLUMNS, type Layout } from "../engine/layout";
import { startPosition } from "../engine/position";
import type { Rules } from "../engine/rules";
import { playLongestRun, type TieBreak } from "./longest-run";

const TRIES = 64;
const EASY_WINS = 32;
/** An easy deal loses this many tries in a row at most one time in sixteen. */
const SCREENING_TRIES = 4;

function randomTieBreak(layout: Layout): TieBreak {
  // FNV-1a of the layout seeds a linear congruential generator, whose high bits make the choice.
  let state = layout.reduce((hash, card) => Math.imul(hash ^ card, 16777619), 2166136261);
  return (tied) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const choices = COLUMNS.filter((column) => tied & (1 << column));
    return choices[Math.floor((state / 2 ** 32) * choices.length)];
  };
}

/** Each call plays the deal's next try and says whether it was won. */
function triesAt(rules: Rules, layout: Layout): () => boolean {
  const start = startPosition(rules, layout);
  const tieBreak = randomTieBreak(layout);
  return () => playLongestRun(start, tieBreak).score <= 0;
}

/** Grades by how many of 64 tries a longest-run player wins. A deal that cannot be won comes out as hard. */
export function gradeDeal(rules: Rules, layout: Layout): Difficulty {
  const winsNextTry = triesAt(rules, layout);
  let wins = 0;
  for (let left = TRIES; left > 0; left--) {
    if (winsNextTry() && ++wins === EASY_WINS) return "easy";
    if (wins > 0 && wins + left - 1 < EASY_WINS) return "medium";
  }
  return "hard";
}

/** Whether one of the first few tries wins: true of nearly every easy deal and of no hard one. */
export function winsEarly(rules: Rules, layout: Layout): boolean {
  const winsNextTry = triesAt(rules, layout);
  for (let tried = 0; tried < SCREENING_TRIES; tried++) if (winsNextTry()) return true;
  return false;
}
