import { Observable } from "./observable";

/** The browser's own offer to install the site, held back until there is a reason to make it. Null if it has none. */
export const installation = new Observable<(Event & { prompt?(): Promise<unknown> }) | null>(null);

if (typeof window !== "undefined") {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installation.set(event);
  });
}
