// The routes under /api/auth that the site offers. better-auth opens many more, takes fields that the site has no use
// for, and bounds few. Whether a field is required is still left to it, so that its own failure codes stand.
import { z } from "zod";
import { MAX_EMAIL_LENGTH, MAX_NAME_LENGTH } from "../../../api/limits";

export interface AuthRoute {
  /** The fields of the body that are passed on. */
  body?: z.ZodRawShape;
  /** Fields of the query that would be stored, and so are checked. */
  query?: z.ZodRawShape;
  /** Whose password it tries: that of the body's `email`, or the signed-in player's. */
  triesPassword?: "by email" | "by cookie";
  /** Whether it adds rows that last. */
  stores?: boolean;
}

const text = (max: number): z.ZodOptional<z.ZodString> => z.string().max(max).optional();
const flag = z.union([z.boolean(), z.enum(["true", "false"])]).optional();

const email = text(MAX_EMAIL_LENGTH);
const address = text(2000);
const secret = text(2000);
/** `nameProblem` judges it, and answers with a code of its own. */
const name = z.unknown().optional();
const label = text(MAX_NAME_LENGTH);
/** better-auth's clients may send one. The site shows no pictures, so it keeps none. */
const image = z
  .string()
  .max(2000)
  .nullish()
  .transform(() => undefined)
  .optional();

const credential = z.looseObject({
  id: z.string().max(1400),
  response: z.looseObject({
    clientDataJSON: z.string().max(4000),
    attestationObject: text(16_000),
    transports: z.array(z.string().max(32)).max(10).optional(),
  }),
});

const signingIn = { email, password: secret, callbackURL: address, rememberMe: flag };

export const AUTH_ROUTES: Record<string, AuthRoute> = {
  "sign-in/anonymous": { stores: true },
  "sign-up/email": { body: { ...signingIn, name, image }, stores: true },
  "sign-in/email": { body: signingIn, triesPassword: "by email", stores: true },
  "sign-out": {},
  "update-user": { body: { name, image } },
  "verify-email": {},
  "send-verification-email": { body: { email, callbackURL: address }, stores: true },

  "change-password": {
    body: { currentPassword: secret, newPassword: secret, revokeOtherSessions: flag },
    triesPassword: "by cookie",
  },
  "verify-password": { body: { password: secret }, triesPassword: "by cookie" },
  "request-password-reset": { body: { email, redirectTo: address }, stores: true },
  "reset-password": { body: { newPassword: secret, token: secret } },
  "reset-password/{token}": {},

  "get-session": {},
  "list-sessions": {},
  "revoke-session": { body: { token: secret } },
  "revoke-sessions": {},
  "revoke-other-sessions": {},

  "passkey/generate-register-options": { query: { name: text(MAX_EMAIL_LENGTH), context: text(200) } },
  "passkey/verify-registration": { body: { response: credential, name: label, createSession: flag }, stores: true },
  "passkey/generate-authenticate-options": {},
  "passkey/verify-authentication": { body: { response: credential }, stores: true },
  "passkey/list-user-passkeys": {},
  "passkey/update-passkey": { body: { id: secret, name: label } },
  "passkey/delete-passkey": { body: { id: secret } },
};

export function authRouteAt(pathname: string): AuthRoute | undefined {
  const path = pathname.slice("/api/auth/".length).replace(/^(reset-password\/)[^/]+$/, "$1{token}");
  return Object.hasOwn(AUTH_ROUTES, path) ? AUTH_ROUTES[path] : undefined;
}
