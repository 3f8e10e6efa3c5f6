// Deals that suit a person are too rare to sift from shuffles, so they are climbed to, one swap of two cards at a time.
import { DECK_SIZE, rankOf } from "../engine/card";
import { type Deal, type Difficulty, markedAsBeginner } from "../engine/deal";
import { dealLayout } from "../engine/deal-number";
import { COLUMN_CARDS, COLUMN_HEIGHT, type Layout, layoutOf } from "../engine/layout";
import { playableColumns, startPosition } from "../engine/position";
import { type Random, randomFrom } from "../engine/random";
import type { Rules } from "../engine/rules";
import { play } from "./caddie";
import { provedDeal } from "./describe-deal";
import { type Form, formOn, type ReferencePlayer } from "./reference-players";

/** Bounds on a win rate. */
interface Band {
  least: number;
  most: number;
}

interface Aim extends Band {
  player: ReferencePlayer;
}

const GAMES_PER_STEP = 24;
const COST_OF_A_LOSS = 2;
/** A climb this long is stuck, and a new shuffle is quicker. */
const MAX_STEPS = 1500;
const SCREENING_GAMES = 128;
const SCREENING_SLACK = 0.03;
const CONFIRMING_GAMES = 2500;
/** How far inside its band a rate must be measured, in standard errors. */
const MARGIN = 4;
const marginAt = (rate: number): number => MARGIN * Math.sqrt((rate * (1 - rate)) / CONFIRMING_GAMES);
/** The caddie seldom wins a deal that the casual player wins less often than this. */
const FAIR_FLOOR = 0.04;

export const BEGINNER_WIN_RATE = 0.75;
const BEGINNER: Aim = { player: "careless", least: 0.86, most: 1 };
/** Turns in a game at which more than one card fits. */
const MIN_CHOICES = 5;
/** Of the 28 cards that lie on another. A shuffle has four on average. */
export const MAX_STACKED_NEIGHBOURS = 6;

/** Cards that lie on one a rank away. Many of them would give away that a deal was arranged. */
export function stackedNeighbours(layout: Layout): number {
  let count = 0;
  for (let index = 1; index < COLUMN_CARDS; index++) {
    if (index % COLUMN_HEIGHT > 0 && Math.abs(rankOf(layout[index]) - rankOf(layout[index - 1])) === 1) count += 1;
  }
  return count;
}

function swapped(layout: Layout, random: Random): Layout {
  const cards = [...layout];
  const [a, b] = [random(DECK_SIZE), random(DECK_SIZE)];
  [cards[a], cards[b]] = [cards[b], cards[a]];
  return layoutOf(cards);
}

const isPresentable = (rules: Rules, layout: Layout): boolean =>
  stackedNeighbours(layout) <= MAX_STACKED_NEIGHBOURS && playableColumns(startPosition(rules, layout)).length > 0;

/** A layout's form on fresh games: a few if they show it to be well outside the aim, and otherwise enough to be sure. */
function judge(rules: Rules, layout: Layout, { player, least, most }: Aim, random: Random): Form {
  const screened = formOn(rules, layout, player, SCREENING_GAMES, random);
  const isNear = screened.winRate >= least - SCREENING_SLACK && screened.winRate <= most + SCREENING_SLACK;
  return isNear ? formOn(rules, layout, player, CONFIRMING_GAMES, random) : screened;
}

/** From a shuffle to a layout on which the player's rate is as aimed. Null if it sticks, or ends with too few choices. */
function climb(rules: Rules, aim: Aim, random: Random): Layout | null {
  const { player, least, most } = aim;
  let layout = dealLayout(BigInt(1 + random(2 ** 32)) << 32n);
  let cost = Infinity;
  for (let step = 0; step < MAX_STEPS; step++) {
    const next = swapped(layout, random);
    if (!isPresentable(rules, next)) {
      if (cost === Infinity) layout = next;
      continue;
    }
    const { cardsLeft, winRate } = formOn(rules, next, player, GAMES_PER_STEP, random);
    const nextCost = cardsLeft + COST_OF_A_LOSS * (1 - winRate);
    if (nextCost > cost) continue;
    const form = winRate < least ? null : judge(rules, next, aim, random);
    // A swap that overshoots is left out, since a smaller step may still land inside.
    if (form && form.winRate > most) continue;
    if (form && form.winRate >= least) return form.choices < MIN_CHOICES ? null : next;
    [layout, cost] = [next, nextCost];
  }
  return null;
}

/** A deal that the careless player nearly always wins. The same seed gives the same deal. */
export function buildBeginnerDeal(rules: Rules, seed: readonly number[]): Deal {
  const random = randomFrom(seed);
  for (;;) {
    const layout = climb(rules, BEGINNER, random);
    if (layout) return provedDeal(rules, markedAsBeginner(rules, layout), null);
  }
}

export const carelessWinRate = (rules: Rules, layout: Layout, seed: readonly number[]): number =>
  formOn(rules, layout, "careless", CONFIRMING_GAMES, randomFrom(seed)).winRate;

export interface FairDeal {
  layout: string;
  best: number;
  difficulty: Difficulty;
  caddieScore: number;
}

/** A deal that the casual player wins at a rate inside the band, and that the caddie wins without seeing the stock. */
export function buildFairDeal(rules: Rules, { least, most }: Band, seed: readonly number[]): FairDeal {
  const random = randomFrom(seed);
  const aim: Aim = {
    player: "casual",
    least: Math.max(FAIR_FLOOR, least + marginAt(least)),
    most: most - marginAt(most),
  };
  for (;;) {
    const built = climb(rules, aim, random);
    if (!built) continue;
    const caddieScore = play(startPosition(rules, built)).score;
    if (caddieScore > 0) continue;
    const { layout, best, difficulty } = provedDeal(rules, built, null);
    return { layout, best, difficulty: difficulty!, caddieScore };
  }
}
