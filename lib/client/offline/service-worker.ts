// Keeps one whole release in a cache, so that the site opens when it cannot be reached.
// The build bundles this file on its own, and fills in RELEASE and ASSETS.
import { OFFLINE_PAGE, SHELLS, shellFor } from "./shells";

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
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
};

const CACHE_PREFIX = "golf-";
const CACHE = CACHE_PREFIX + RELEASE;
/** On a connection this slow, the cached page is the better one. */
const PATIENCE_MS = 3000;

const cached = (path: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName: CACHE, ignoreVary: true });

const isWords = (path: string): boolean => path.startsWith("/words/");
const languageOf = (page: Response | undefined): string | null | undefined => page?.headers.get("content-language");

/** Keeps the pages and the words of one language: the one that the server gives for this `?lang=`. */
async function keepPages(asked: string): Promise<void> {
  const cache = await caches.open(CACHE);
  const pages = await Promise.all(
    SHELLS.map(async (shell) => {
      const page = await fetch(`${shell}?${new URLSearchParams({ lang: asked })}`);
      if (!page.ok) throw new Error(`${shell} answered ${page.status}.`);
      // Unread answers would hold all of the browser's connections.
      return new Response(await page.blob(), page);
    }),
  );
  await cache.addAll(ASSETS.filter((path) => isWords(path) && path.includes(`/${languageOf(pages[0])}.`)));
  await Promise.all(SHELLS.map((shell, index) => cache.put(shell, pages[index])));
}

/** Offline, the site speaks the language that was last read. The admin's page is English for everyone. */
async function followLanguage(answer: Response, path: string): Promise<void> {
  const [language, kept] = [languageOf(answer), languageOf(await cached("/"))];
  if (language && language !== kept && path !== "/admin") await keepPages(language);
}

async function install(): Promise<void> {
  const [opener] = await self.clients.matchAll({ includeUncontrolled: true });
  await (await caches.open(CACHE)).addAll(ASSETS.filter((path) => !isWords(path)));
  await keepPages((opener && new URL(opener.url).searchParams.get("lang")) ?? "");
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

/** Pages come from the network when they can, so a stale release is never served to someone who is online. */
async function page(event: WorkerEvent, path: string): Promise<Response> {
  const fromNetwork = fetch(event.request);
  event.waitUntil(fromNetwork.then((answer) => followLanguage(answer, path)).catch(() => {}));
  const timeout = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([fromNetwork.catch(() => null), timeout]);
  if (answer && answer.status < 500) return answer;
  const shell = shellFor(path);
  const kept = shell && (await cached(shell));
  return kept || fromNetwork.catch(async () => (await cached(OFFLINE_PAGE)) ?? Response.error());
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
  if (request.mode === "navigate") event.respondWith(page(event, pathname));
  else if (ASSETS.includes(pathname)) event.respondWith(asset(request, pathname));
});

// A page sends the files it was built from, and learns whether it belongs to this release.
self.addEventListener("message", ({ data: paths, ports: [reply] }) =>
  reply.postMessage(paths.every((path) => ASSETS.includes(path))),
);
