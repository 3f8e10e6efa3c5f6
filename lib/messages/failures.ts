// What went wrong, and what to do about it.
import { DECK_SIZE, formatCard } from "../engine/card";
import type { LayoutProblem } from "../engine/layout";
import { RULE_SETS } from "../engine/rules";
import { plural } from "./format";

/** By the code of a failure in the browser. */
export const OWN_FAILURES = {
  "solver-not-loaded": "The solver could not be loaded. Check your connection, or reload the page.",
  "passkey-not-added": "The passkey was not added. It may have been cancelled, or this device may hold one already.",
  "passkey-not-accepted": "The passkey was not accepted. Try again, or sign in with your password.",
  "link-bad-rules": `The rules in this link must be one of: ${RULE_SETS.join(", ")}.`,
  "link-bad-date": "The date in this link is not one. It should look like 2027-01-31.",
  "link-cut-round": "This link has been cut short: it does not hold all nine deals of its round. Ask for it again.",
  "link-bad-number": "There is no deal of this number.",
  "link-without-deal": "This link does not say which deal to play.",
  "no-webassembly":
    "Hints, reviews and solving need WebAssembly, which this browser lacks or has switched off. Update it, or leave its lockdown or extra-security mode. You can still play.",
  "game-not-found": "This game is not on this device, and the server has none of yours like it.",
  "daily-not-begun": "This date has not begun anywhere yet.",
  "daily-too-old": "This date is over a year ago, and was never dealt.",
};

/** By the server's error code. Those in capitals are better-auth's. */
export const SERVER_FAILURES: Record<string, string | undefined> = {
  bad_code: "That code is wrong, used or more than ten minutes old. Make a new one on the other device.",
  already_signed_in: "This device is signed in to another account. Sign out first.",
  foreign_origin: "This request came from another site. If the site has moved, set GOLF_URL.",
  busy: "The solver is busy. Try again shortly.",
  INVALID_EMAIL_OR_PASSWORD: "That email address and password do not match an account.",
  INVALID_EMAIL: "That is not an email address.",
  INVALID_PASSWORD: "That is not your present password.",
  INVALID_NAME: "That name cannot be used. Choose one of ordinary letters, on one line.",
  INVALID_TOKEN: "This link is incomplete, used or more than an hour old. Ask for a new one.",
  PASSWORD_TOO_SHORT: "That password is too short.",
  PASSWORD_TOO_LONG: "That password is too long.",
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: "That address already has an account.",
};

export const failureText = {
  unreachable: "The site cannot be reached. Check your connection and try again.",
  signedOut: "This device has been signed out. Sign in again on the Account page.",
  tooMany: (seconds: number | undefined): string =>
    seconds === undefined
      ? "There have been too many tries. Wait a little, and try again."
      : plural(seconds, {
          one: "There have been too many tries. Try again in # second.",
          other: "There have been too many tries. Try again in # seconds.",
        }),
  notAccepted: "The site did not accept that. Check what you typed, and try again.",
  unavailable: "The site cannot answer just now. Try again shortly.",
  unknown: "Something went wrong. Try again, or reload the page.",
  brokenLayout(problem: LayoutProblem): string {
    const start = "This link does not hold a whole deal:";
    if (problem.code === "not-a-card") return `${start} “${problem.text}” is not a card.`;
    if (problem.code === "repeated") return `${start} ${formatCard(problem.card)} appears twice.`;
    return `${start} a layout has ${DECK_SIZE} cards, not ${problem.count}: ${formatCard(problem.card)} is missing.`;
  },
};
