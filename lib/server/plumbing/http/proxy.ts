// What a request's headers can be believed to say about where it came from, and where it was sent.
import type { IncomingMessage } from "node:http";
import type { Logger } from "pino";
import proxyAddr from "proxy-addr";

const FORWARDING_HEADERS = ["x-forwarded-for", "x-real-ip", "forwarded"];

const isThisMachine = proxyAddr.compile("loopback");

const withoutPort = (address: string): string => address.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");

/** Makes a function that leaves a request with only what can be believed, and gives the host that its visitor asked for. */
export function forwardingReader(trustedProxies: string[], log: Logger): (request: IncomingMessage) => string {
  const isTrusted = proxyAddr.compile(trustedProxies);
  let warned = false;

  return (request) => {
    const { headers, socket } = request;
    const proxy = socket.remoteAddress ?? "";
    const isFromProxy = isTrusted(proxy, 0);
    if (!isFromProxy && !warned && FORWARDING_HEADERS.some((name) => name in headers)) {
      warned = true;
      log.warn(
        // Any other address may be a player's.
        { proxy: isThisMachine(proxy, 0) ? proxy : undefined },
        "forwarding headers came from an address that is not trusted, and are ignored. If it is your proxy, list it in GOLF_TRUSTED_PROXIES, or all players share one allowance",
      );
    }
    const host = String((isFromProxy && headers["x-forwarded-host"]) || headers.host || "").split(",")[0];

    headers["x-forwarded-for"] &&= String(headers["x-forwarded-for"]).split(",").map(withoutPort).join(",");
    // Rate limits go by this header, so it holds the one address that can be believed.
    headers["x-forwarded-for"] = proxyAddr(request, isTrusted);
    // Next.js would believe these from anyone. The site's address comes from GOLF_URL instead.
    for (const part of ["host", "proto", "port"]) delete headers[`x-forwarded-${part}`];
    return host.trim();
  };
}

/** A name that a proxy may know its upstream by, and that no visitor types: an address, one word, or a private name. */
const UPSTREAM_NAME = /^[\d.]+$|^[^.]+$|^\[|\.(localhost|localdomain|local|internal|lan|svc)$/;
const LOOP_MS = 10_000;
const REDIRECTS_IN_A_LOOP = 3;
const MAX_REMEMBERED = 10_000;

/**
 * Makes a function that gives the address to send a visitor to, if they asked for a page by another host name than the
 * site's. There they would be a second guest, or be refused.
 */
export function strayRedirector(site: string): (request: IncomingMessage, host: string) => string | null {
  const { hostname } = new URL(site);
  const redirects = new Map<string, { count: number; at: number }>();

  return ({ url, headers, socket }, host) => {
    const asked = URL.parse(`http://${host}`);
    if (!asked || asked.hostname === hostname || !url?.startsWith("/")) return null;
    const isUpstream = UPSTREAM_NAME.test(asked.hostname) || asked.port === String(socket.localPort);
    if (isUpstream || headers.referer?.startsWith(`${site}/`)) return null;

    // A proxy may still send a public name of its own, and then the visitor comes straight back. That one is served.
    // They are not told apart by address, which may be any of an untrusted proxy's many.
    const visit = `${headers["user-agent"]?.slice(0, 200)} ${asked.hostname} ${url.slice(0, 200)}`;
    const last = redirects.get(visit);
    const count = last && Date.now() - last.at < LOOP_MS ? last.count : 0;
    redirects.delete(visit);
    if (count >= REDIRECTS_IN_A_LOOP) return null;
    redirects.set(visit, { count: count + 1, at: Date.now() });
    if (redirects.size > MAX_REMEMBERED) redirects.delete(redirects.keys().next().value!);
    return site + url;
  };
}
