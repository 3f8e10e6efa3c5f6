import { isIPv6 } from "node:net";

export interface Origins {
  /** The address that players are given. */
  readonly site: string;
  /** The origins whose pages may act for a player, given a request's headers. */
  trusted(headers?: Headers): string[];
}

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];
const EVERY_INTERFACE = ["0.0.0.0", "::"];

export const isLoopback = (hostname: string): boolean =>
  LOOPBACK_NAMES.includes(hostname) || /^127(\.\d+){3}$/.test(hostname);

export function servedOrigin(host: string, port: number): string {
  const name = EVERY_INTERFACE.includes(host) ? "localhost" : host;
  return new URL(`http://${isIPv6(name) ? `[${name}]` : name}:${port}`).origin;
}

function withLoopbackAliases(origin: string): string[] {
  const { protocol, hostname, port } = new URL(origin);
  if (!LOOPBACK_NAMES.includes(hostname)) return [origin];
  return LOOPBACK_NAMES.map((name) => new URL(`${protocol}//${name}:${port}`).origin);
}

export function createOrigins(served: string, publicOrigin: string | undefined): Origins {
  const site = publicOrigin ?? served;
  const fixed = withLoopbackAliases(site);
  return {
    site,
    trusted(headers) {
      // Without GOLF_URL the site goes by whatever name reached it, such as a computer's on a home network.
      const host = publicOrigin ? null : headers?.get("host");
      return host && /^[\w.:[\]-]+$/.test(host) ? [...fixed, `http://${host}`] : fixed;
    },
  };
}
