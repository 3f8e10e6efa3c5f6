/** Every failure code, with its HTTP status. */
export const ERROR_STATUSES = {
  bad_request: 400,
  bad_code: 400,
  bad_token: 400,
  wrong_password: 400,
  obscene_name: 400,
  not_signed_in: 401,
  foreign_origin: 403,
  not_admin: 403,
  not_host: 403,
  removed_from_match: 403,
  not_owner: 403,
  not_found: 404,
  name_not_shown: 404,
  wrong_method: 405,
  too_slow: 408,
  already_signed_in: 409,
  not_an_account: 409,
  email_taken: 409,
  deal_differs: 409,
  too_many_lines: 409,
  club_full: 409,
  challenge_full: 409,
  not_finished: 409,
  too_many_clubs: 409,
  not_ranked: 409,
  reseed_under_way: 409,
  reseed_over: 409,
  match_full: 409,
  match_started: 409,
  too_few_players: 409,
  log_differs: 409,
  hole_not_open: 409,
  hole_not_ended: 409,
  too_large: 413,
  illegal_move: 422,
  busy: 429,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUSES;

export interface ErrorDetails {
  /** Where an illegal move stands in its log, counted from 0. */
  index?: number;
  /** Which of a game's lines holds it. */
  line?: number;
  /** Seconds to wait before trying again. */
  retryAfter?: number;
}

export class ApiError extends Error {
  override name = "ApiError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: ErrorDetails = {},
  ) {
    super(message);
  }
}

/** Goes by name, because the launcher's bundle and Next.js's each hold their own copy of the class. */
export const isApiError = (error: unknown): error is ApiError => error instanceof Error && error.name === "ApiError";
