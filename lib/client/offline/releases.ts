const CHECK_EVERY_MS = 30 * 60 * 1000;

function belongsTo(worker: ServiceWorker): Promise<boolean> {
  const files = [
    ...document.querySelectorAll<HTMLScriptElement & HTMLLinkElement>("script[src], link[rel=stylesheet]"),
  ];
  const paths = files
    .map(({ src, href }) => new URL(src || href).pathname)
    .filter((path) => path.startsWith("/_next/"));
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(paths, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** Installs the offline cache, keeps looking for new releases, and calls back once this page is out of date. */
export async function watchReleases(onOutdated: () => void): Promise<void> {
  // Missing over plain HTTP, and refused along with storage. The site works all the same.
  const registration = await navigator.serviceWorker?.register("/service-worker.js").catch(() => undefined);
  if (!registration) return;
  navigator.serviceWorker.addEventListener("controllerchange", async () => {
    const { controller } = navigator.serviceWorker;
    if (controller && !(await belongsTo(controller))) onOutdated();
  });
  const check = (): void => void registration.update().catch(() => {});
  for (const event of ["visibilitychange", "online"]) addEventListener(event, check);
  setInterval(check, CHECK_EVERY_MS);
}
