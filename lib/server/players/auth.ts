import { betterAuth } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { anonymous } from "better-auth/plugins/anonymous";
import type { Services } from "../services";

const DAY_SECONDS = 24 * 60 * 60;

interface AuthSetup extends Pick<Services, "db" | "origins" | "log"> {
  secret: string;
  rateLimit: boolean;
}

// The return type is left to inference: better-auth derives its API from the options given.
export function createAuth({ db, origins, log, secret, rateLimit }: AuthSetup) {
  return betterAuth({
    appName: "Golf Solitaire",
    baseURL: origins.site,
    trustedOrigins: (request) => origins.trusted(request?.headers),
    secret,
    database: prismaAdapter(db, { provider: "postgresql" }),
    plugins: [anonymous({ generateName: () => "Guest" })],
    // The cookie is all that ties a guest to their games, so it lasts a year from the last visit.
    session: { expiresIn: 365 * DAY_SECONDS, updateAge: DAY_SECONDS },
    // The default of three sign-ins in ten seconds would turn away a classroom that shares one address.
    rateLimit: {
      enabled: rateLimit,
      window: 60,
      max: 1200,
      customRules: { "/sign-in/anonymous": { window: 60, max: 120 } },
    },
    logger: { log: (level, message) => log[level](message) },
    telemetry: { enabled: false },
  });
}

export type Auth = ReturnType<typeof createAuth>;
