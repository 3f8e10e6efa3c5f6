// An address may be a classroom of thirty, so what one pupil does wrong is counted apart from the rest where it can be.
import type { Use } from "../../plumbing/rate-limiter";

const CLASS_SIZE = 30;
const DAY = 24 * 60 * 60;
const GUESSES = { window: 300, what: "wrong passwords" };

export const newCode = (playerId: string): Use => ({ key: `link:${playerId}`, window: 600, max: 30, what: "codes" });

export const newAddress = (playerId: string): Use => ({
  key: `address:${playerId}`,
  window: 3600,
  max: 10,
  what: "changes of address",
});

export const wrongCode = (address: string): Use => ({
  key: `redeem:${address}`,
  window: 600,
  max: 30,
  what: "wrong codes",
});

/**
 * A try at an account's password. One address cannot use up the account's allowance, nor one account the address's.
 * Neither of those two binds an address at which the account is signed in, so strangers cannot keep its owner out there.
 */
export const passwordGuess = (account: string, address: string, isSignedInThere: boolean): Use[] => [
  { ...GUESSES, key: `guess:${account}:${address}`, max: 10 },
  { ...GUESSES, key: `guess:${account}`, max: isSignedInThere ? Infinity : 15 },
  { ...GUESSES, key: `guesses:${address}`, max: isSignedInThere ? Infinity : 300 },
];

/** A try from a browser that has been signed in to the account. No stranger's guesses count against it. */
export const knownBrowserGuess = (account: string, browser: string): Use[] => [
  { ...GUESSES, key: `guess:${account}:${browser}`, max: 10 },
  // Whoever once knew the password could have collected any number of marks.
  { ...GUESSES, key: `guess:${account}:known`, max: 100 },
];

/** Checking a password is slow on purpose, so even right ones are counted. */
export const signIn = (address: string): Use => ({ key: `sign-in:${address}`, window: 60, max: 120, what: "sign-ins" });

/** Kilobytes of players, sessions, passkeys and mail. */
export const accountStorage = (address: string, amount: number): Use => ({
  key: `accounts:${address}`,
  window: DAY,
  max: 50_000,
  what: "sign-ins and changes to accounts today",
  amount,
});

const MOVES = { window: DAY, what: "moves saved today" };
const ownStorage = (playerId: string): Use => ({ ...MOVES, key: `stored:${playerId}`, max: 20_000 });

/** Kilobytes of games. An ordinary one takes 1, and one at the limits 640. */
export const gameStorage = (playerId: string, address: string, amount: number): Use[] => [
  { ...ownStorage(playerId), amount },
  { ...MOVES, key: `stored:${address}`, max: 200_000, amount },
];

/** So many an hour for a player, and ten times that for an address. */
const hourly =
  (name: string, max: number, what: string) =>
  (playerId: string, address: string): Use[] => [
    { key: `${name}:${playerId}`, window: 3600, max, what },
    { key: `${name}:${address}`, window: 3600, max: 10 * max, what },
  ];

export const clubMaking = hourly("club", 10, "new clubs");
export const clubJoining = hourly("club-join", 60, "tries at joining a club");
export const challengeMaking = hourly("challenge", 60, "new challenges");
export const challengeAccepting = hourly("challenge-accept", 60, "tries at taking a challenge");
export const nameReporting = hourly("report", 10, "reports of names");

/** So many in ten minutes for a player, and enough for an address that a whole class can each use theirs. */
const perPupil =
  (name: string, max: number, what: string) =>
  (playerId: string, address: string): Use[] => [
    { key: `${name}:${playerId}`, window: 600, max, what },
    { key: `${name}:${address}`, window: 600, max: CLASS_SIZE * max, what },
  ];

export const matchMaking = perPupil("match", 60, "new matches");
export const matchJoining = perPupil("match-join", 120, "tries to join a match");

/** The keys that name a player. */
export const keysOf = (playerId: string): string[] => [
  ...[newCode, newAddress, ownStorage].map((use) => use(playerId).key),
  ...[clubMaking, clubJoining, challengeMaking, challengeAccepting, nameReporting, matchMaking, matchJoining].map(
    (uses) => uses(playerId, "")[0].key,
  ),
];
