// Cookies ignore ports, so two sites on one host share the name that better-auth uses. Each site therefore keeps the
// same value under a second name of its own, which comes first. The shared name is the one that programs know.

export interface SessionCookie {
  /** The session cookie's value in a request, as it was sent. */
  read(request: Headers): string | undefined;
  /** The request as better-auth is to see it, with that value under the shared name. */
  asShared(request: Headers): Headers;
  /** Set-Cookie values with the shared name's repeated under the site's own. */
  answering(request: Headers, setCookies: string[]): string[];
}

const pairsIn = (request: Headers): string[] => request.get("cookie")?.split(/;\s*/) ?? [];
const isNamed = (name: string, cookie: string): boolean => cookie.startsWith(`${name}=`);
const valueOf = (request: Headers, name: string): string | undefined =>
  pairsIn(request)
    .find((pair) => isNamed(name, pair))
    ?.slice(name.length + 1);

export function sessionCookie(shared: string, own: string, isOurs: (value: string) => boolean): SessionCookie {
  const read = (request: Headers): string | undefined => valueOf(request, own) ?? valueOf(request, shared);
  return {
    read,
    asShared(request) {
      const [value, headers] = [read(request), new Headers(request)];
      const others = pairsIn(request).filter((pair) => !isNamed(shared, pair));
      if (value !== undefined) headers.set("cookie", [`${shared}=${value}`, ...others].join("; "));
      return headers;
    },
    answering(request, setCookies) {
      // Another site's guest may have that cookie alone.
      const held = valueOf(request, shared);
      const isAnothers = !!held && !isOurs(held);
      return setCookies.flatMap((cookie) =>
        isNamed(shared, cookie) ? [...(isAnothers ? [] : [cookie]), own + cookie.slice(shared.length)] : cookie,
      );
    },
  };
}
