import { watchStorage } from "../storage";
import type { Library } from "./library";
import { OWNER_KEY } from "./ownership";
import type { Sync } from "./sync";

const SAVE_DELAY_MS = 500;
/** A move made in another tab is that tab's to send, unless it closes first. */
const OTHER_TAB_DELAY_MS = 5000;
const MAX_RETRY_DELAY_MS = 30_000;

/**
 * Sends shortly after each move, retries with back-off, and catches up whenever the player comes back.
 * Resolves once the first catch-up has been tried.
 */
export function scheduleSync(library: Library, sync: Sync): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let fromOtherTab = false;
  let catchingUp: Promise<void> | undefined;

  async function send(): Promise<void> {
    await sync.send();
    failures = sync.state.get().trouble ? failures + 1 : 0;
    timer = undefined;
    sendSoon();
  }

  function sendSoon(): void {
    if (timer !== undefined || sync.waiting().length === 0) return;
    const delay = Math.min(MAX_RETRY_DELAY_MS, (fromOtherTab ? OTHER_TAB_DELAY_MS : SAVE_DELAY_MS) * 2 ** failures);
    timer = setTimeout(send, delay);
  }

  function catchUp(): Promise<void> {
    library.refresh();
    return (catchingUp ??= sync.catchUp().then(() => {
      catchingUp = undefined;
      if (sync.waiting().length > 0) void sync.send();
    }));
  }

  library.games.subscribe(sendSoon);
  watchStorage((key) => {
    fromOtherTab = true;
    library.refresh(key);
    fromOtherTab = false;
    if (key === OWNER_KEY) void catchUp();
  });
  addEventListener("online", catchUp);
  addEventListener("focus", catchUp);
  addEventListener("pagehide", () => sync.sendAtOnce());
  // On the window, so that the table's own listener has banked its time first.
  addEventListener("visibilitychange", () => (document.hidden ? sync.sendAtOnce() : catchUp()));

  sendSoon();
  return catchUp();
}
