// Runs: cards played in a row, with no draw between.
import { attemptSteps, runLength, type Step } from "./replay";

/** The lengths at which a run steps up, in sight and in sound. */
const STEPS_UP = [5, 8, 12];

/** How many times a run of this length has stepped up. */
export const heatOf = (cards: number): number => STEPS_UP.filter((length) => cards >= length).length;

/** The longest run since the deal or the last restart. */
export const longestRunPlayed = (step: Step): number => Math.max(...attemptSteps(step).map(runLength));
