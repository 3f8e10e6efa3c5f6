import { RANK_COUNT } from "../engine/card";
import { fits, RULE_SETS, type Rules } from "../engine/rules";

/** Stands in for the exposed rank of an empty column. Nothing fits it and it fits nothing. */
export const NO_RANK = RANK_COUNT;
/** A rank that no column ever shows, for a waste card that lacks a neighbour. */
const NEVER = RANK_COUNT + 1;
export const RANK_SLOTS = RANK_COUNT + 2;

/** By waste rank, the two ranks that may follow it. */
export interface Neighbours {
  readonly below: Uint8Array;
  readonly above: Uint8Array;
}

function neighboursUnder(rules: Rules): Neighbours {
  const stepping = (step: number): Uint8Array =>
    Uint8Array.from({ length: RANK_COUNT }, (_, waste) => {
      const rank = (waste + step) % RANK_COUNT;
      return fits(rules, waste, rank) ? rank : NEVER;
    });
  return { below: stepping(RANK_COUNT - 1), above: stepping(1) };
}

export const NEIGHBOURS = Object.fromEntries(RULE_SETS.map((rules) => [rules, neighboursUnder(rules)])) as Record<
  Rules,
  Neighbours
>;
