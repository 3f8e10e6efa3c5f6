import { watchStorage } from "../storage";
import { ERA_KEY, type Library } from "./library";
import { OWNER_KEY } from "./ownership";
import type { Sync } from "./sync";

/** A save waits for a pause this long, so that it never competes with a run of quick moves. */
const SAVE_DELAY_MS = 500;
/** A run that has gone on this long puts off its save no further. */
const MAX_PUT_OFF_MS = 5000;
/** A move made in another tab is that tab's to send, unless it closes first. */
const OTHER_TAB_DELAY_MS = 5000;
const MAX_RETRY_DELAY_MS = 30_000;

/**
 * Sends at each pause in play, retries with back-off, and catches up whenever the player comes back.
 * Resolves once the first catch-up has been tried.
 */
export function scheduleSync(library: Library, sync: Sync): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let putOffUntil = 0;
  let failures = 0;
  let fromOtherTab = false;
  let catchingUp: Promise<void> | undefined;

  async function send(): Promise<void> {
    putOffUntil = 0;
    await sync.send();
    failures = sync.state.get().trouble ? failures + 1 : 0;
    timer = undefined;
    sendSoon();
  }

  function sendSoon(): void {
    if (timer !== undefined || sync.waiting().length === 0) return;
    const delay = Math.min(MAX_RETRY_DELAY_MS, (fromOtherTab ? OTHER_TAB_DELAY_MS : SAVE_DELAY_MS) * 2 ** failures);
    timer = setTimeout(send, delay);
    if (delay === SAVE_DELAY_MS) putOffUntil = performance.now() + MAX_PUT_OFF_MS;
  }

  function onChange(): void {
    if (performance.now() >= putOffUntil) return sendSoon();
    clearTimeout(timer);
    timer = setTimeout(send, SAVE_DELAY_MS);
  }

  function catchUp(): Promise<void> {
    library.refresh();
    return (catchingUp ??= sync.catchUp().then(() => {
      catchingUp = undefined;
      if (sync.waiting().length > 0) void sync.send();
    }));
  }

  library.games.subscribe(onChange);
  watchStorage((key) => {
    fromOtherTab = true;
    library.refresh(key);
    fromOtherTab = false;
    if (key === OWNER_KEY) sync.followOtherTabs();
    if (key === OWNER_KEY || (key === ERA_KEY && sync.ownership.lateMoves.all().length > 0)) void catchUp();
  });
  addEventListener("online", catchUp);
  addEventListener("focus", catchUp);
  addEventListener("pagehide", () => sync.sendAtOnce());
  // On the window, so that the table's own listener has banked its time first.
  addEventListener("visibilitychange", () => (document.hidden ? sync.sendAtOnce() : catchUp()));

  sendSoon();
  return catchUp();
}
