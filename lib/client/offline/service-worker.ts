// Keeps one whole release in a cache, so that the site opens when it cannot be reached.
// The build bundles this file on its own, and fills in RELEASE and ASSETS.
import { SHELLS, shellFor } from "./shells";

declare const RELEASE: string;
declare const ASSETS: string[];

// The DOM's types and a service worker's cannot be loaded together, so the little that is used is declared here.
interface WorkerEvent extends MessageEvent<string[]> {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const CACHE_PREFIX = "golf-";
const CACHE = CACHE_PREFIX + RELEASE;
/** On a connection this slow, the cached page is the better one. */
const PATIENCE_MS = 3000;

const cached = (path: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName: CACHE, ignoreVary: true });

async function install(): Promise<void> {
  await (await caches.open(CACHE)).addAll([...ASSETS, ...SHELLS]);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

/** Pages come from the network when they can, so a stale release is never served to someone who is online. */
async function page(request: Request, path: string): Promise<Response> {
  const fromNetwork = fetch(request);
  const timeout = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([fromNetwork.catch(() => null), timeout]);
  if (answer && answer.status < 500) return answer;
  const shell = shellFor(path);
  return (shell && (await cached(shell))) || fromNetwork;
}

async function asset(request: Request, path: string): Promise<Response> {
  const response = (await cached(path)) ?? (await fetch(request));
  // A worker reads its configuration from its own URL, which a response that has a URL would replace.
  return request.destination === "worker" ? new Response(response.body, response) : response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || pathname.startsWith("/api/")) return;
  if (request.mode === "navigate") event.respondWith(page(request, pathname));
  else if (ASSETS.includes(pathname)) event.respondWith(asset(request, pathname));
});

// A page sends the files it was built from, and learns whether it belongs to this release.
self.addEventListener("message", ({ data: paths, ports: [reply] }) =>
  reply.postMessage(paths.every((path) => ASSETS.includes(path))),
);
