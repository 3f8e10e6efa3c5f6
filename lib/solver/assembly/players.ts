// Imperfect players, who play whole deals without seeing the stock. Only whole numbers and 32-bit floats are used, so a
// seed gives the same games on every machine.
//
// The columns are one 64-bit mask, a byte each, in which bit `h` is the card at height `h`. Bit 0 is the bare table.

import { COLUMNS, fits, RANKS, STOCK_SIZE } from "./board";

const HEIGHT = 5;
const CLEAR: u64 = 0x01010101010101;
const FULL: u64 = CLEAR << HEIGHT;

/** The host writes a layout here, a rank to a byte. */
export const LAYOUT = memory.data(COLUMNS * HEIGHT + 1 + STOCK_SIZE);
const TURNED = LAYOUT + COLUMNS * HEIGHT;

/** By rank, the column cards that have it, and those that may be played on it. */
const HAVING = memory.data(RANKS * 8, 8);
const FITTING = memory.data(RANKS * 8, 8);
/** By column card, those that may be played on it. */
const FOLLOWING = memory.data(64 * 8, 8);

/** Sums over the games of the last call. */
export let cardsLeft = 0;
/** Turns at which more than one card fitted. */
export let choices = 0;

let state: u64 = 0;

/** From 0 up to 1: the top bits of Knuth's linear congruential generator. */
function random(): f32 {
  state = state * 6364136223846793005 + 1442695040888963407;
  return ((state >> 40) as i32 as f32) * (1.0 / 16777216.0);
}

function rankIn(column: i32, height: i32): i32 {
  return load<u8>(LAYOUT + column * HEIGHT + height - 1);
}

/** Call after writing a layout. */
export function preparePlayers(seed: u32): void {
  state = seed;
  memory.fill(HAVING, 0, RANKS * 8);
  for (let column = 0; column < COLUMNS; column++) {
    for (let height = 1; height <= HEIGHT; height++) {
      const having = HAVING + rankIn(column, height) * 8;
      store<u64>(having, load<u64>(having) | ((1 as u64) << (column * 8 + height)));
    }
  }
  for (let waste = 0; waste < RANKS; waste++) {
    const below = (waste + RANKS - 1) % RANKS;
    const above = (waste + 1) % RANKS;
    const lower = fits(waste, below) ? load<u64>(HAVING + below * 8) : 0;
    store<u64>(FITTING + waste * 8, lower | (fits(waste, above) ? load<u64>(HAVING + above * 8) : 0));
  }
  for (let column = 0; column < COLUMNS; column++) {
    for (let height = 1; height <= HEIGHT; height++) {
      store<u64>(FOLLOWING + (column * 8 + height) * 8, load<u64>(FITTING + rankIn(column, height) * 8));
    }
  }
}

function firstCard(cards: u64): i32 {
  return ctz(cards) as i32;
}

/** What is exposed once the first of `cards` has been taken. */
function afterFirst(exposed: u64, cards: u64): u64 {
  return exposed - ((cards & (0 - cards)) >> 1);
}

function following(card: i32): u64 {
  return load<u64>(FOLLOWING + card * 8);
}

/** The longest run that starts with one of `fitting`, counting no more than `sight` cards. */
function longestRun(exposed: u64, fitting: u64, sight: i32): i32 {
  let length = 0;
  // Most runs never fork, and need no call.
  while (fitting != 0 && length < sight) {
    const others = fitting & (fitting - 1);
    if (others != 0 && length + 1 < sight) {
      const left = sight - length;
      const first = longestRun(exposed, fitting ^ others, left);
      return length + (first == left ? first : max(first, longestRun(exposed, others, left)));
    }
    exposed = afterFirst(exposed, fitting);
    fitting = exposed & following(firstCard(fitting));
    length += 1;
  }
  return length;
}

function noticed(fitting: u64, oversight: f32): u64 {
  for (let rest = fitting; rest != 0; rest &= rest - 1) if (random() < oversight) fitting ^= rest & (0 - rest);
  return fitting;
}

function favourite(exposed: u64, fitting: u64, sight: i32, liking: f32, noise: f32): u64 {
  let chosen: u64 = 0;
  let highest: f32 = 0;
  for (let rest = fitting; rest != 0; rest &= rest - 1) {
    const card = rest & (0 - rest);
    const appeal =
      (longestRun(exposed, card, sight) as f32) + liking * ((firstCard(card) & 7) as f32) + noise * random();
    chosen = select<u64>(card, chosen, appeal > highest);
    highest = select<f32>(appeal, highest, appeal > highest);
  }
  return chosen;
}

function isWon(sight: i32, oversight: f32, liking: f32, noise: f32): bool {
  let exposed = FULL;
  let left = COLUMNS * HEIGHT;
  for (let drawn = 0; drawn <= STOCK_SIZE && left > 0; drawn++) {
    let fitting = exposed & load<u64>(FITTING + (load<u8>(TURNED + drawn) as i32) * 8);
    while (fitting != 0) {
      if (drawn < STOCK_SIZE) fitting = noticed(fitting, oversight);
      if (fitting == 0) break;
      if ((fitting & (fitting - 1)) != 0) {
        choices += 1;
        fitting = favourite(exposed, fitting, sight, liking, noise);
      }
      exposed = afterFirst(exposed, fitting);
      fitting = exposed & following(firstCard(fitting));
      left -= 1;
    }
  }
  cardsLeft += left;
  return left == 0;
}

/**
 * Gives the number of games won by players who see `sight` cards of a run. Each game of the crowd's has a new player,
 * with flaws of its own. A reference player has none, and its noise only breaks ties.
 */
export function playGames(games: i32, sight: i32, isCrowd: bool): i32 {
  let wins = 0;
  cardsLeft = choices = 0;
  for (let game = 0; game < games; game++) {
    const oversight: f32 = isCrowd ? 0.04 * random() : 0;
    const liking: f32 = isCrowd ? 0.3 * random() : 0;
    const noise: f32 = isCrowd ? 0.2 + 1.3 * random() : 0.5;
    wins += i32(isWon(sight, oversight, liking, noise));
  }
  return wins;
}
