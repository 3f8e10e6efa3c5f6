// Deals that suit a person are too rare to sift from shuffles, so they are climbed to, one swap of two cards at a time.
import { DECK_SIZE } from "../engine/card";
import { type Deal, type Level, markedAsBeginner } from "../engine/deal";
import { dealLayout } from "../engine/deal-number";
import { type Layout, layoutOf } from "../engine/layout";
import { startPosition } from "../engine/position";
import { type Random, randomFrom } from "../engine/random";
import type { Rules } from "../engine/rules";
import { type Aim, flawOf, LEVEL_AIMS, looksShuffled, MIN_FORESIGHT } from "./aims";
import { play } from "./caddie";
import { CROWD_GAMES, crowdForm, type Form, formOf } from "./crowd";
import { provedDeal } from "./describe-deal";

/** Most swaps are plainly bad, so a swap earns each larger trial by doing well in the one before. */
const GAMES = { glance: 6, step: 24, screen: 180 };
// A layout's cost is in cards left.
const COST_OF_A_LOSS = 2;
const WORTH_OF_FORESIGHT = 5;
const PLAINLY_WORSE = 1.5;
/** The cost to beat rises by this at each swap, or one lucky trial would never be bettered. */
const DRIFT = 0.01;
/** A climb this long is stuck, and a new shuffle is quicker. */
const MAX_SWAPS = 2000;
/** How far inside its aim a chance must be measured, in standard errors, for other games to find it inside too. */
const MARGIN = 2.5;

const marginAt = (rate: number): number => MARGIN * Math.sqrt((rate * (1 - rate)) / CROWD_GAMES);

function swapped(layout: Layout, random: Random): Layout {
  const cards = [...layout];
  const [a, b] = [random(DECK_SIZE), random(DECK_SIZE)];
  [cards[a], cards[b]] = [cards[b], cards[a]];
  return layoutOf(cards);
}

/** From a shuffle to a layout that meets the aim. Null if it sticks. */
function climb(rules: Rules, aim: Aim, random: Random): Layout | null {
  const trial = (layout: Layout, games: number): Form => crowdForm(rules, layout, games, random(2 ** 32));
  // The higher the aim, the less room it leaves for the short-sighted to lose.
  const worthOfForesight = aim.beginner ? 0 : WORTH_OF_FORESIGHT * (1 - aim.least);
  const costOf = ({ cardsLeft, winRate, foresight }: Form): number =>
    cardsLeft + COST_OF_A_LOSS * (1 - winRate) - worthOfForesight * foresight;
  const isOnAim = ({ winRate, foresight }: Form): boolean =>
    winRate >= aim.least && winRate <= aim.most && (aim.beginner ?? foresight >= MIN_FORESIGHT);

  let layout = dealLayout(BigInt(1 + random(2 ** 32)) << 32n);
  let cost = Infinity;
  for (let swap = 0; swap < MAX_SWAPS; swap++) {
    const next = swapped(layout, random);
    if (!looksShuffled(rules, next)) {
      if (cost === Infinity) layout = next;
      continue;
    }
    cost += DRIFT;
    if (costOf(trial(next, GAMES.glance)) > cost + PLAINLY_WORSE) continue;
    let form = trial(next, GAMES.step);
    if (costOf(form) > cost) continue;
    if (form.winRate >= aim.least) form = trial(next, GAMES.screen);
    if (isOnAim(form)) {
      form = formOf(rules, next);
      if (flawOf(rules, next, aim, form) === null) return next;
    }
    // A swap that overshoots is left out, since a smaller step may still land inside.
    if (form.winRate <= aim.most && costOf(form) <= cost) [layout, cost] = [next, costOf(form)];
  }
  return null;
}

/** A layout that meets the aim. The caddie has yet to play it. */
export function buildLayout(rules: Rules, aim: Aim, random: Random): Layout {
  for (;;) {
    const climbed = climb(rules, aim, random);
    if (climbed) return aim.beginner ? markedAsBeginner(rules, climbed) : climbed;
  }
}

/** A deal that meets the aim, and that the caddie wins without seeing the stock. The same seed gives the same deal. */
export function buildDeal(rules: Rules, aim: Aim, seed: readonly number[]): { deal: Deal; caddieScore: number } {
  const random = randomFrom(seed);
  const inside = { ...aim, least: aim.least + marginAt(aim.least), most: aim.most - marginAt(aim.most) };
  for (;;) {
    const layout = buildLayout(rules, inside, random);
    const caddieScore = play(startPosition(rules, layout)).score;
    if (caddieScore <= 0) return { deal: provedDeal(rules, layout, null), caddieScore };
  }
}

export const buildLevelDeal = (rules: Rules, level: Level, seed: readonly number[]): Deal =>
  buildDeal(rules, LEVEL_AIMS[level], seed).deal;
