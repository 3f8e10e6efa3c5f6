// What live matches ask of the solver's threads.
import { randomInt } from "node:crypto";
import { DECK_SIZE } from "../../../engine/card";
import { type Layout, layoutOf } from "../../../engine/layout";
import type { Bot } from "../../../engine/match";
import type { CardMove } from "../../../engine/move";
import { startPosition } from "../../../engine/position";
import { randomFrom } from "../../../engine/random";
import type { Rules } from "../../../engine/rules";
import { provedDeal } from "../../../solver/describe-deal";
import { moveOf } from "../../../solver/reference-players";
import { verdict } from "../../../solver/solve";
import { adviseForScore } from "../../../solver/strokes/caddie";
import type { View } from "../../../solver/view";

function secureShuffle(): Layout {
  const deck = Array.from({ length: DECK_SIZE }, (_, card) => card);
  return layoutOf(Array.from({ length: DECK_SIZE }, () => deck.splice(randomInt(deck.length), 1)[0]));
}

/** Layouts that no number or seed leads to, each proved winnable. */
export function shuffleWinnable(rules: Rules, count: number): string[] {
  const layouts: string[] = [];
  while (layouts.length < count) {
    const layout = secureShuffle();
    if (verdict(startPosition(rules, layout)).winnable) layouts.push(provedDeal(rules, layout, null).layout);
  }
  return layouts;
}

/** A bot's move in a hole that has not ended. A view does not hold the stock's order. */
export const botMove = (bot: Bot, view: View, seed: number[]): CardMove =>
  bot === "caddie" ? adviseForScore(view).move : moveOf(bot, view, randomFrom(seed));
