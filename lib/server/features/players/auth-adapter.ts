// All that leans on better-auth's internals: the form of its cookie and rows, its context, and its habits.
// tests/integration/auth-adapter.test.ts holds each of them against the library itself.
import { AsyncLocalStorage } from "node:async_hooks";
import { createHmac, randomBytes, randomUUID, timingSafeEqual } from "node:crypto";
import { unescape } from "node:querystring";
import type { BetterAuthPlugin } from "better-auth";
import { createAuthMiddleware, getIP } from "better-auth/api";
import { parseCookies, parseSetCookieHeader, setSessionCookie } from "better-auth/cookies";
import type { Db, Transaction } from "../../plumbing/database/database";
import { outageBehind } from "../../plumbing/database/outage";
import { sessionCookie } from "./session-cookie";

interface SignedIn {
  user: { id: string; isAnonymous?: boolean | null };
  session: { id: string };
}

/** The part of a better-auth instance that is used. */
interface BetterAuth {
  handler(request: Request): Promise<Response>;
  api: {
    getSession(call: {
      headers: Headers;
      returnHeaders: true;
    }): Promise<{ response: SignedIn | null; headers: Headers }>;
  };
  $context: Promise<{
    secret: string;
    password: { verify(attempt: { hash: string; password: string }): Promise<boolean> };
    sessionConfig: { expiresIn: number; updateAge: number };
    authCookies: { sessionToken: { name: string; attributes: { maxAge?: number; secure?: boolean } } };
  }>;
}

interface NewSession {
  userId: string;
  ipAddress: string;
  userAgent: string | null;
}

/** better-auth, as the rest of the server sees it. */
export interface Auth {
  /** Answers a request under /api/auth. */
  handle(request: Request): Promise<Response>;
  /** The token in a request's session cookie, if this site signed it. */
  sessionToken(request: Headers): string | null;
  /** Gives a request's sender a session's token, or none to sign it out. */
  setSession(request: Headers, answer: Headers, token: string | null): void;
  isPasswordOf(db: Db, userId: string, password: string): Promise<boolean>;
  /** A session with less than this many seconds left is due for renewal. */
  readonly renewalSeconds: number;
  /** Looks a request's session up, and renews it if that is due. */
  renewSession(request: Headers): Promise<(SignedIn & { cookies: string[] }) | null>;
  /** Signs a device in without better-auth's own routes, and gives the token. */
  createSession(tx: Transaction, session: NewSession): Promise<string>;
  /** A digest that nobody without the site's secret can make. */
  keyedHash(text: string): string;
}

const newToken = (): string => randomBytes(24).toString("base64url");
const inSeconds = (seconds: number): Date => new Date(Date.now() + seconds * 1000);

const faults = new AsyncLocalStorage<unknown[]>();

/** The database as better-auth is to be given it. */
export const noticingFaults = (db: Db): object =>
  db.$extends({
    query: {
      $allOperations: ({ args, query }) =>
        query(args).catch((error: unknown) => {
          faults.getStore()?.push(error);
          throw error;
        }),
    },
  });

/** better-auth swallows some outages: signing out would claim success, and signing up would blame the player. */
function throwingOutages<Result>(call: () => Promise<Result>): Promise<Result> {
  const noticed: unknown[] = [];
  return faults.run(noticed, call).finally(() => {
    const outage = noticed.find(outageBehind);
    if (outage) throw outage;
  });
}

export async function adaptAuth(auth: BetterAuth, port: string): Promise<Auth> {
  const { secret, password: hashing, sessionConfig, authCookies } = await auth.$context;
  const { name, attributes } = authCookies.sessionToken;
  const hmac = (text: string): Buffer => createHmac("sha256", secret).update(text).digest();
  const signed = (token: string): string => `${token}.${hmac(token).toString("base64")}`;

  function tokenIn(value = ""): string | null {
    const [token] = value.split(".", 1);
    const [given, expected] = [Buffer.from(unescape(value)), Buffer.from(signed(token))];
    return given.length === expected.length && timingSafeEqual(given, expected) ? token : null;
  }
  const ownName = `${name}.${hmac(`cookie:${port}`).toString("hex", 0, 4)}`;
  const cookie = sessionCookie(name, ownName, (value) => tokenIn(value) !== null);

  return {
    async handle(request) {
      const headers = cookie.asShared(request.headers);
      const response = await throwingOutages(() => auth.handler(new Request(request, { headers })));
      const setCookies = cookie.answering(request.headers, response.headers.getSetCookie());
      response.headers.delete("set-cookie");
      for (const value of setCookies) response.headers.append("set-cookie", value);
      const retryAfter = response.headers.get("x-retry-after");
      if (retryAfter !== null) response.headers.set("retry-after", retryAfter);
      return response;
    },
    sessionToken: (request) => tokenIn(cookie.read(request)),
    setSession(request, answer, token) {
      const [value, maxAge] = token === null ? ["", 0] : [encodeURIComponent(signed(token)), attributes.maxAge];
      const shared = `${name}=${value}; Max-Age=${maxAge}; Path=/; HttpOnly; SameSite=Lax${attributes.secure ? "; Secure" : ""}`;
      // In place of any renewal of the session that this one replaces.
      answer.delete("set-cookie");
      for (const value of cookie.answering(request, [shared])) answer.append("set-cookie", value);
    },
    async isPasswordOf(db, userId, password) {
      const account = await db.account.findFirst({ where: { userId, providerId: "credential" } });
      return !!account?.password && hashing.verify({ hash: account.password, password });
    },
    renewalSeconds: sessionConfig.expiresIn - sessionConfig.updateAge,
    async renewSession(request) {
      const { response, headers } = await throwingOutages(() =>
        auth.api.getSession({ headers: cookie.asShared(request), returnHeaders: true }),
      );
      return response && { ...response, cookies: cookie.answering(request, headers.getSetCookie()) };
    },
    async createSession(tx, session) {
      const token = newToken();
      await tx.session.create({
        data: { ...session, id: randomUUID(), token, expiresAt: inSeconds(sessionConfig.expiresIn) },
      });
      return token;
    },
    keyedHash: (text) => hmac(text).toString("hex"),
  };
}

export const cookieIn = (request: Headers, name: string): string | undefined =>
  parseCookies(request.get("cookie") ?? "").get(name);

/** The caller's IP address or, for IPv6, its /64, as better-auth's own rate limits see it. */
export const addressOf = (request: Request): string => getIP(request, {}) ?? "";

/** Writes a row as better-auth does when it mails a link to `reset-password`, and gives its token. */
export async function createLinkToken(
  tx: Transaction,
  purpose: string,
  userId: string,
  seconds: number,
  suffix = "",
): Promise<string> {
  const token = newToken() + suffix;
  await tx.verification.create({
    data: { id: randomUUID(), identifier: `${purpose}:${token}`, value: userId, expiresAt: inSeconds(seconds) },
  });
  return token;
}

const liveLink = (purpose: string, token: string): { identifier: string; expiresAt: { gt: Date } } => ({
  identifier: `${purpose}:${token}`,
  expiresAt: { gt: new Date() },
});

export const isLinkTokenLive = async (tx: Transaction, purpose: string, token: string): Promise<boolean> =>
  (await tx.verification.count({ where: liveLink(purpose, token) })) > 0;

/** Gives the token's player, once. */
export async function spendLinkToken(tx: Transaction, purpose: string, token: string): Promise<string | null> {
  const where = liveLink(purpose, token);
  const row = await tx.verification.findFirst({ where });
  return row && (await tx.verification.deleteMany({ where })).count > 0 ? row.value : null;
}

/** A player's token for one purpose, if any still works. */
export async function liveLinkToken(
  tx: Transaction,
  purpose: string,
  userId: string,
): Promise<{ token: string; expiresAt: Date } | null> {
  const row = await tx.verification.findFirst({
    where: { value: userId, identifier: { startsWith: `${purpose}:` }, expiresAt: { gt: new Date() } },
  });
  return row && { token: row.identifier.slice(purpose.length + 1), expiresAt: row.expiresAt };
}

/** Kills a player's mailed links: all of them, or those for one purpose. */
export const eraseLinkTokens = (tx: Transaction, userId: string, purpose?: string): Promise<unknown> =>
  tx.verification.deleteMany({ where: { value: userId, identifier: purpose && { startsWith: `${purpose}:` } } });

const undoClearing = createAuthMiddleware(async (ctx) => {
  const { responseHeaders, authCookies, newSession } = ctx.context;
  const cookie = parseSetCookieHeader(responseHeaders?.get("set-cookie") ?? "").get(authCookies.sessionToken.name);
  if (cookie?.value !== "" || !(newSession || ctx.path === "/get-session")) return;
  responseHeaders?.delete("set-cookie");
  if (newSession) await setSessionCookie(ctx, newSession);
});

/**
 * better-auth clears the cookie whenever it finds a dead session in it, as on a revoked device. That also wipes out a
 * new sign-in made in the same request, or in one that overtook it. This must come after the other plugins.
 */
export const keepNewCookie = {
  id: "keep-new-cookie",
  hooks: { after: [{ matcher: () => true, handler: undoClearing }] },
} satisfies BetterAuthPlugin;
