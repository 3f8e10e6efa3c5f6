export type FailureCode =
  | "solver-not-loaded"
  | "cookies-blocked"
  | "passkey-unknown"
  | "passkey-not-added"
  | "passkey-not-accepted"
  | "link-bad-rules"
  | "link-bad-date"
  | "link-cut-round"
  | "link-bad-number"
  | "link-without-deal"
  | "no-webassembly"
  | "game-not-found"
  | "daily-not-begun"
  | "daily-too-old";

/** Something that went wrong in the browser itself. The catalogue has a sentence for each code. */
export class Failure extends Error {
  constructor(readonly code: FailureCode) {
    super(code);
  }
}
