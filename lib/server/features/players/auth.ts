import { passkey } from "@better-auth/passkey";
import { betterAuth, type BetterAuthOptions } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { APIError, createAuthMiddleware, getSessionFromCtx } from "better-auth/api";
import { anonymous } from "better-auth/plugins/anonymous";
import { nameProblem } from "../../../api/fields";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "../../../api/limits";
import { withoutEmails } from "../../plumbing/monitoring/log";
import type { Plumbing } from "../../plumbing/plumbing";
import { adaptAuth, type Auth, eraseLinkTokens, keepNewCookie, noticingFaults } from "./auth-adapter";
import { shortUserAgent } from "./names";
import { absorbGuest, type Keeping } from "./player-data";
import { closeOtherWaysIn, mailedPage, mailLink, RESET_LINK_SECONDS, RESET_PAGE } from "./reset-link";
import { isNewlyObscene, OBSCENE_NAME } from "./screen-names";

const DAY_SECONDS = 24 * 60 * 60;

type AuthSetup = Keeping &
  Pick<Plumbing, "origins" | "log" | "limiter" | "mailer"> & {
    secret: string;
    /** In place of better-auth's scrypt. */
    hashing?: NonNullable<BetterAuthOptions["emailAndPassword"]>["password"];
  };

// Links are made from the site's own address, never from anything in the request.
function accountOptions({
  db,
  hashing,
  mailer,
  origins: { site },
}: AuthSetup): Pick<BetterAuthOptions, "emailAndPassword" | "emailVerification"> {
  const emailAndPassword = {
    enabled: true,
    minPasswordLength: MIN_PASSWORD_LENGTH,
    resetPasswordTokenExpiresIn: RESET_LINK_SECONDS,
    maxPasswordLength: MAX_PASSWORD_LENGTH,
    password: hashing,
    revokeSessionsOnPasswordReset: true,
    onPasswordReset: ({ user }: { user: { id: string } }) => closeOtherWaysIn(db, user.id),
  };
  if (!mailer) return { emailAndPassword };
  return {
    emailAndPassword: {
      ...emailAndPassword,
      sendResetPassword: ({ user, token }) =>
        mailLink(mailer, user, "reset", `${site}${mailedPage(RESET_PAGE)}#${token}`),
    },
    emailVerification: {
      sendOnSignUp: true,
      expiresIn: RESET_LINK_SECONDS,
      sendVerificationEmail({ user, token }) {
        const page = `${mailedPage("/account")}&confirmed=1`;
        const link = `${site}/api/auth/verify-email?token=${token}&callbackURL=${encodeURIComponent(page)}`;
        return mailLink(mailer, user, "confirmation", link);
      },
    },
  };
}

// better-auth's default of three sign-ins in ten seconds would turn away a classroom that shares one address.
function rateLimitOptions({ limiter }: AuthSetup): BetterAuthOptions["rateLimit"] {
  const mail = { window: 600, max: 30 };
  return {
    enabled: true,
    window: 60,
    max: 300,
    customRules: {
      "/get-session": false,
      "/sign-in/anonymous": { window: 60, max: 120 },
      // These count tries at a password, by account as well as by address: see auth-routes.ts.
      "/sign-in/email": false,
      "/change-password": false,
      "/sign-up/email": { window: 60, max: 60 },
      "/request-password-reset": mail,
      "/send-verification-email": mail,
    },
    customStorage: {
      async consume(key, allowance) {
        // The key ends in the path, and one path ends in a token.
        const refusal = await limiter.consume({
          ...allowance,
          key: key.replace(/(reset-password\/).*/, "$1"),
          what: "requests",
        });
        return { allowed: !refusal, retryAfter: refusal?.retryAfter ?? null };
      },
    },
  };
}

const checkProfile = createAuthMiddleware(async (context) => {
  const { body, path } = context;
  if (body?.name === undefined) return;
  const problem = nameProblem(body.name);
  if (problem) throw new APIError("BAD_REQUEST", { code: "INVALID_NAME", message: problem });
  // A passkey's name is seen by its owner alone.
  if (path.startsWith("/passkey/")) return;
  const held = path === "/update-user" ? (await getSessionFromCtx(context))?.user.name : null;
  if (isNewlyObscene(body.name, [held]))
    throw new APIError("BAD_REQUEST", { code: "OBSCENE_NAME", message: OBSCENE_NAME });
});

export function createAuth(setup: AuthSetup): Promise<Auth> {
  const { db, origins, log, secret } = setup;
  const guests = anonymous({
    generateName: () => "Guest",
    // Deleted along with the handing over instead, in one transaction.
    disableDeleteAnonymousUser: true,
    async onLinkAccount({ anonymousUser: guest, newUser, ctx }) {
      const keepDevices = ctx.path.startsWith("/sign-up");
      await absorbGuest(setup, {
        guestId: guest.user.id,
        playerId: newUser.user.id,
        sessionId: guest.session.id,
        keepDevices,
      });
    },
  });
  // A passkey belongs to a host name, and an IP address is not one.
  const rpID = new URL(origins.site).hostname.replace(/^(127\.0\.0\.1|\[::1\])$/, "localhost");
  const passkeys = passkey({
    rpID,
    rpName: "Golf Solitaire",
    origin: origins.trusted(),
    // The sign-in form asks for no name, so it can use only a passkey that the device can find by itself.
    authenticatorSelection: { residentKey: "required", requireResidentKey: true },
  });

  const auth = betterAuth({
    appName: "Golf Solitaire",
    baseURL: origins.site,
    trustedOrigins: (request) => origins.trusted(request?.headers),
    secret,
    database: prismaAdapter(noticingFaults(db), { provider: "postgresql" }),
    plugins: [guests, passkeys, keepNewCookie],
    ...accountOptions(setup),
    databaseHooks: {
      session: { create: { before: async (session) => ({ data: { userAgent: shortUserAgent(session.userAgent) } }) } },
    },
    hooks: {
      before: checkProfile,
      after: createAuthMiddleware(async ({ path, context: { session, returned } }) => {
        if (path === "/change-password" && session && !(returned instanceof Error))
          await eraseLinkTokens(db, session.user.id);
      }),
    },
    // The cookie is all that ties a guest to their games, so it lasts a year from the last visit.
    session: { expiresIn: 365 * DAY_SECONDS, updateAge: DAY_SECONDS, freshAge: 0 },
    rateLimit: rateLimitOptions(setup),
    // Thrown on to the route, which logs it without the query's arguments. better-auth would print them.
    onAPIError: { throw: true },
    logger: {
      log: (level, message: unknown) =>
        typeof message === "string"
          ? log[level](withoutEmails(message).replaceAll("BETTER_AUTH_SECRET", "GOLF_SECRET"))
          : log[level]({ err: message }, "better-auth failed"),
    },
    telemetry: { enabled: false },
  });
  return adaptAuth(auth, new URL(origins.site).port);
}
