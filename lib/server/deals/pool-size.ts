import { DIFFICULTIES } from "../../engine/deal";

export const DEFAULT_POOL_SIZE = 1000;
/** Every difficulty must have a deal to offer. */
export const MIN_POOL_SIZE = DIFFICULTIES.length;
export const MAX_POOL_SIZE = 100_000;
