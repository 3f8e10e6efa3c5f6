// Apart from the schemas, so that the browser can keep within them without loading zod.

export const MAX_BODY_BYTES = 1_000_000;
export const MAX_ELAPSED_MS = 30 * 24 * 60 * 60 * 1000;
export const MAX_NAME_LENGTH = 60;
export const MIN_PASSWORD_LENGTH = 8;
