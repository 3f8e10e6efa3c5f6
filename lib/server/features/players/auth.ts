import { passkey } from "@better-auth/passkey";
import { betterAuth, type BetterAuthOptions } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { APIError, createAuthMiddleware } from "better-auth/api";
import { anonymous } from "better-auth/plugins/anonymous";
import { MIN_PASSWORD_LENGTH } from "../../../api/limits";
import type { Plumbing } from "../../plumbing/plumbing";
import { adaptAuth, type Auth, keepNewCookie } from "./auth-adapter";
import { nameProblem } from "./names";
import { absorbGuest, type Keeping } from "./player-data";
import { RESET_LINK_SECONDS, resetLink } from "./reset-link";

const DAY_SECONDS = 24 * 60 * 60;
/** A rate limit's key holds the path, which can be longer than an index allows. */
const MAX_KEY_LENGTH = 200;

type AuthSetup = Keeping & Pick<Plumbing, "origins" | "log" | "limiter" | "mailer"> & { secret: string };

// Links are made from the site's own address, never from anything in the request.
function accountOptions({
  mailer,
  origins: { site },
}: AuthSetup): Pick<BetterAuthOptions, "emailAndPassword" | "emailVerification"> {
  const emailAndPassword = {
    enabled: true,
    minPasswordLength: MIN_PASSWORD_LENGTH,
    resetPasswordTokenExpiresIn: RESET_LINK_SECONDS,
    revokeSessionsOnPasswordReset: true,
  };
  if (!mailer) return { emailAndPassword };
  const letter = (purpose: string, link: string): string =>
    `Open this link within an hour to ${purpose}:\n\n${link}\n\nIf you did not ask for this, ignore it and nothing will change.\n`;
  return {
    emailAndPassword: {
      ...emailAndPassword,
      sendResetPassword: async ({ user, token }) =>
        mailer(
          user.email,
          "Reset your Golf Solitaire password",
          letter("choose a new password", resetLink(site, token)),
        ),
    },
    emailVerification: {
      sendOnSignUp: true,
      async sendVerificationEmail({ user, token }) {
        const link = `${site}/api/auth/verify-email?token=${token}&callbackURL=%2Faccount`;
        mailer(user.email, "Confirm your address for Golf Solitaire", letter("confirm your address", link));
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
      "/sign-in/email": { window: 60, max: 60 },
      "/sign-up/email": { window: 60, max: 60 },
      "/change-password": { window: 60, max: 30 },
      "/request-password-reset": mail,
      "/send-verification-email": mail,
    },
    customStorage: {
      async consume(key, allowance) {
        const retryAfter = await limiter.consume(key.slice(0, MAX_KEY_LENGTH), allowance);
        return { allowed: retryAfter === null, retryAfter };
      },
    },
  };
}

const checkProfile = createAuthMiddleware(async ({ body }) => {
  const problem = body?.name === undefined ? null : nameProblem(body.name);
  if (problem) throw new APIError("BAD_REQUEST", { code: "INVALID_NAME", message: problem });
});

export function createAuth(setup: AuthSetup): Promise<Auth> {
  const { db, playerTables, origins, log, secret } = setup;
  const guests = anonymous({
    generateName: () => "Guest",
    // Deleted along with the handing over instead, in one transaction.
    disableDeleteAnonymousUser: true,
    async onLinkAccount({ anonymousUser: guest, newUser, ctx }) {
      const keepDevices = ctx.path.startsWith("/sign-up");
      await db.$transaction((tx) =>
        absorbGuest(tx, playerTables, {
          guestId: guest.user.id,
          playerId: newUser.user.id,
          sessionId: guest.session.id,
          keepDevices,
        }),
      );
    },
  });
  // A passkey belongs to a host name, and an IP address is not one.
  const rpID = new URL(origins.site).hostname.replace(/^(127\.0\.0\.1|\[::1\])$/, "localhost");

  const auth = betterAuth({
    appName: "Golf Solitaire",
    baseURL: origins.site,
    trustedOrigins: (request) => origins.trusted(request?.headers),
    secret,
    database: prismaAdapter(db, { provider: "postgresql" }),
    plugins: [guests, passkey({ rpID, rpName: "Golf Solitaire", origin: origins.trusted() }), keepNewCookie],
    ...accountOptions(setup),
    hooks: { before: checkProfile },
    // The cookie is all that ties a guest to their games, so it lasts a year from the last visit.
    session: { expiresIn: 365 * DAY_SECONDS, updateAge: DAY_SECONDS, freshAge: 0 },
    rateLimit: rateLimitOptions(setup),
    // Thrown on to the route, which logs it without the query's arguments. better-auth would print them.
    onAPIError: { throw: true },
    logger: {
      log: (level, message: unknown) =>
        typeof message === "string"
          ? log[level](message.replaceAll("BETTER_AUTH_SECRET", "GOLF_SECRET"))
          : log[level]({ err: message }, "better-auth failed"),
    },
    telemetry: { enabled: false },
  });
  return adaptAuth(auth);
}
