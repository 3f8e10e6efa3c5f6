// Strangers can use up an account's allowance of wrong passwords. A browser that has been signed in to the account keeps
// a mark in a cookie, which outlasts signing out and gives it an allowance of its own. A mark signs nobody in.
import { randomBytes } from "node:crypto";
import type { Plumbing } from "../../plumbing/plumbing";
import { type Auth, cookieIn } from "./auth-adapter";

type Marking = Pick<Plumbing, "origins"> & { auth: Auth };

const COOKIE = "golf-known";
/** A family may share one browser. */
const MOST_MARKS = 8;
const SALT_LENGTH = 12;
/** The longest that browsers keep a cookie. */
const LIFE_SECONDS = 400 * 24 * 60 * 60;

/** Salted, so that nobody can tell whose a mark is, or that two browsers' marks are for one account. */
const markFrom = (auth: Auth, salt: string, accountId: string): string =>
  salt + auth.keyedHash(`known-browser:${salt}:${accountId}`).slice(0, 32);

const marksIn = (request: Headers): string[] =>
  cookieIn(request, COOKIE)
    ?.match(/[\da-f]{44}/g)
    ?.slice(0, MOST_MARKS) ?? [];

export const markOf = (auth: Auth, request: Headers, accountId: string): string | undefined =>
  marksIn(request).find((mark) => mark === markFrom(auth, mark.slice(0, SALT_LENGTH), accountId));

function setMarks({ origins }: Marking, answer: Headers, marks: string[]): void {
  const secure = origins.site.startsWith("https:") ? "; Secure" : "";
  const life = marks.length > 0 ? LIFE_SECONDS : 0;
  answer.append(
    "set-cookie",
    `${COOKIE}=${marks.join(".")}; Max-Age=${life}; Path=/api; HttpOnly; SameSite=Strict${secure}`,
  );
}

/** Gives a browser a mark for an account, or renews the one that it has. */
export function markBrowser(marking: Marking, request: Headers, answer: Headers, accountId: string): void {
  const { auth } = marking;
  const mark =
    markOf(auth, request, accountId) ?? markFrom(auth, randomBytes(SALT_LENGTH / 2).toString("hex"), accountId);
  setMarks(marking, answer, [...new Set([mark, ...marksIn(request)])].slice(0, MOST_MARKS));
}

export function unmarkBrowser(marking: Marking, request: Headers, answer: Headers, accountId: string): void {
  const own = markOf(marking.auth, request, accountId);
  if (own)
    setMarks(
      marking,
      answer,
      marksIn(request).filter((mark) => mark !== own),
    );
}
