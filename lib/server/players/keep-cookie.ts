import type { BetterAuthPlugin } from "better-auth";
import { createAuthMiddleware } from "better-auth/api";
import { parseSetCookieHeader, setSessionCookie } from "better-auth/cookies";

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
