import { createHmac, timingSafeEqual } from "node:crypto";
import { parseCookies } from "better-auth/cookies";
import type { Auth } from "./auth";

const signed = (token: string, secret: string): string =>
  `${token}.${createHmac("sha256", secret).update(token).digest("base64")}`;

/** A Set-Cookie value in better-auth's own form, for a session's token, or for none to sign the browser out. */
export async function sessionCookie(auth: Auth, token: string | null): Promise<string> {
  const { authCookies, secret } = await auth.$context;
  const { name, attributes } = authCookies.sessionToken;
  const value = token === null ? "" : encodeURIComponent(signed(token, secret));
  const maxAge = token === null ? 0 : attributes.maxAge;
  return `${name}=${value}; Max-Age=${maxAge}; Path=/; HttpOnly; SameSite=Lax${attributes.secure ? "; Secure" : ""}`;
}

/** The token in a request's session cookie, if this site signed it. */
export async function sessionToken(auth: Auth, request: Headers): Promise<string | null> {
  const { authCookies, secret } = await auth.$context;
  const value = parseCookies(request.get("cookie") ?? "").get(authCookies.sessionToken.name) ?? "";
  const [token] = value.split(".", 1);
  const [given, expected] = [Buffer.from(value), Buffer.from(signed(token, secret))];
  return given.length === expected.length && timingSafeEqual(given, expected) ? token : null;
}
