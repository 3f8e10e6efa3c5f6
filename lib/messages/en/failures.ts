// What went wrong, and what to do about it.
import { DECK_SIZE, formatCard } from "../../engine/card";
import type { LayoutProblem } from "../../engine/layout";
import { RULE_SETS } from "../../engine/rules";
import { plural } from "./format";

/** By the code of a failure in the browser. */
export const OWN_FAILURES = {
  "solver-not-loaded": "The solver could not be loaded. Check your connection, or reload the page.",
  "cookies-blocked":
    "This browser is blocking the site’s cookie, so nothing can be saved or signed in to. Allow cookies for this site, then reload the page.",
  "passkey-unknown":
    "That passkey no longer belongs to an account here. Sign in with your password, and add a new one.",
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

const UNKNOWN_HOST =
  "The site does not know itself by the address that you opened, so it cannot save or sign in here. Open it at its usual address. If you run the site, set GOLF_URL to this one.";
const SPENT_LINK = "This link is incomplete, used, replaced or more than an hour old. Ask for a new one.";
const WRONG_PASSWORD = "That is not your present password.";
const OBSCENE_NAME =
  "That name looks obscene or abusive, and other players would see it. Choose another. If it is your real name, we are sorry: try another form of it.";
const TAKEN_ADDRESS = "That address already has an account.";

/** By the server's error code. Those in capitals are better-auth's. */
export const SERVER_FAILURES: Record<string, string | undefined> = {
  bad_code: "That code is wrong, used or more than ten minutes old. Make a new one on the other device.",
  already_signed_in: "This device is signed in to another account. Sign out first.",
  bad_token: SPENT_LINK,
  wrong_password: WRONG_PASSWORD,
  obscene_name: OBSCENE_NAME,
  OBSCENE_NAME,
  name_not_shown: "That name is no longer shown here, so there is nothing to report.",
  email_taken: TAKEN_ADDRESS,
  not_an_account: "A guest has no address. Create an account first.",
  match_full: "This match is full.",
  match_started: "That match has already started, so nobody can join it or be taken out.",
  too_few_players: "A match needs two players. Invite a friend, or seat a bot.",
  not_host: "Only the match’s host can do that.",
  club_full: "This club is full. You can join once someone has left.",
  too_many_clubs: "You are in as many clubs as one player can be. Leave one first.",
  not_owner: "Only the club’s owner can do that, and the club has been handed to someone else.",
  challenge_full: "This challenge has been taken by as many people as it can hold.",
  not_finished: "This game has not ended yet.",
  deal_differs:
    "These are the cards of a daily that is still open. Under other rules, they would spoil a friend’s ranking.",
  busy: "The solver is busy. Try again shortly.",
  INVALID_EMAIL_OR_PASSWORD: "That email address and password do not match an account.",
  INVALID_EMAIL: "That is not a whole email address. It should look like name@example.com.",
  INVALID_ORIGIN: UNKNOWN_HOST,
  EMAIL_ALREADY_VERIFIED: "That address has already been confirmed.",
  EMAIL_MISMATCH: "The account’s address has changed. Reload the page.",
  PASSKEY_NOT_FOUND: "That passkey has already been removed.",
  INVALID_PASSWORD: WRONG_PASSWORD,
  INVALID_NAME: "That name cannot be used. It needs more than spaces, and must fit on one short line.",
  INVALID_TOKEN: SPENT_LINK,
  PASSWORD_TOO_SHORT: "That password is too short.",
  PASSWORD_TOO_LONG: "That password is too long.",
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: TAKEN_ADDRESS,
};

const TOO_LONG = SERVER_FAILURES.PASSWORD_TOO_LONG;

/** By the name of a field that the server found malformed. */
export const FIELD_FAILURES: Record<string, string | undefined> = {
  email: SERVER_FAILURES.INVALID_EMAIL,
  name: SERVER_FAILURES.INVALID_NAME,
  nickname: SERVER_FAILURES.INVALID_NAME,
  password: TOO_LONG,
  newPassword: TOO_LONG,
  currentPassword: TOO_LONG,
  token: SPENT_LINK,
  code: SERVER_FAILURES.bad_code,
};

export const failureText = {
  unreachable: "The site cannot be reached. Check your connection and try again.",
  unknownHost: UNKNOWN_HOST,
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
