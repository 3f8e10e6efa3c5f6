// Apart from the schemas, so that the browser can keep within them without loading zod.

export const MAX_BODY_BYTES = 1_000_000;
export const BODY_DEADLINE_MS = 20_000;
export const MAX_ELAPSED_MS = 30 * 24 * 60 * 60 * 1000;
export const MAX_NAME_LENGTH = 60;
export const MAX_EMAIL_LENGTH = 254;
export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 128;
export const MAX_KNOWN_PLAYERS = 200;
/** Limits a request to one player, whoever the cookie has come to name. */
export const PLAYER_HEADER = "golf-player";

export const DEFAULT_POOL_SIZE = 1000;
export const DEALS_PER_LEVEL = 300;
export const MIN_POOL_SIZE = 3;
export const MAX_POOL_SIZE = 100_000;

export const MAX_EXCEPTED_LAYOUTS = 20;

export const MAX_CLUB_SIZE = 100;
/** For one player. */
export const MAX_CLUBS = 30;

export const MAX_CHALLENGE_TAKERS = 100;
