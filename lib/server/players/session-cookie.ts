import { createHmac } from "node:crypto";
import type { Auth } from "./auth";

/** A Set-Cookie value in better-auth's own form, for a session's token, or for none to sign the browser out. */
export async function sessionCookie(auth: Auth, token: string | null): Promise<string> {
  const { authCookies, secret } = await auth.$context;
  const { name, attributes } = authCookies.sessionToken;
  const value =
    token === null ? "" : encodeURIComponent(`${token}.${createHmac("sha256", secret).update(token).digest("base64")}`);
  const maxAge = token === null ? 0 : attributes.maxAge;
  return `${name}=${value}; Max-Age=${maxAge}; Path=/; HttpOnly; SameSite=Lax${attributes.secure ? "; Secure" : ""}`;
}
