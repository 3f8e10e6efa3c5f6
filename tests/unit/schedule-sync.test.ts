import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { scheduleSync } from "@/lib/client/games/schedule-sync";
import { Observable } from "@/lib/client/observable";

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A page whose sync only notes when it was asked to send. */
async function openPage() {
  const window = new EventTarget();
  const document = { hidden: false };
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("document", document);
  const start = Date.now();
  const page = { sentAt: [], isUnsent: false, isReachable: true, document };
  const move = () => {
    page.isUnsent = true;
    library.games.set(new Map());
  };
  const library = { games: new Observable(new Map()), refresh: (key) => key && move() };
  const sync = {
    state: new Observable({ trouble: null }),
    waiting: () => (page.isUnsent ? [{}] : []),
    async send() {
      page.sentAt.push(Date.now() - start);
      page.isUnsent = !page.isReachable;
      sync.state.set({ trouble: page.isReachable ? null : "unreachable" });
    },
    catchUp: vi.fn(async () => {}),
    sendAtOnce: vi.fn(),
  };
  await scheduleSync(library, sync);
  const fire = (type: string, fields = {}) => window.dispatchEvent(Object.assign(new Event(type), fields));
  return Object.assign(page, { sync, move, fire });
}

test("quick moves are sent together, half a second after the last", async () => {
  const { move, sentAt } = await openPage();
  for (let count = 0; count < 3; count++) {
    move();
    await vi.advanceTimersByTimeAsync(300);
  }
  await vi.advanceTimersByTimeAsync(60_000);
  expect(sentAt).toEqual([1100]);
});

test("unbroken play is sent after about five seconds", async () => {
  const { move, sentAt } = await openPage();
  for (let count = 0; count < 20; count++) {
    move();
    await vi.advanceTimersByTimeAsync(300);
  }
  expect(sentAt).toEqual([5300]);
});

test("retries back off to half a minute, and coming online sends at once", async () => {
  const page = await openPage();
  page.isReachable = false;
  page.move();
  await vi.advanceTimersByTimeAsync(100_000);
  expect(page.sentAt).toEqual([500, 1500, 3500, 7500, 15_500, 31_500, 61_500, 91_500]);
  page.isReachable = true;
  page.fire("online");
  await vi.advanceTimersByTimeAsync(0);
  expect([page.sentAt.at(-1), page.isUnsent]).toEqual([100_000, false]);
});

test("another tab's move is left to that tab for five seconds", async () => {
  const { fire, sentAt } = await openPage();
  fire("storage", { key: "golf:1:game:a" });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(sentAt).toEqual([5000]);
});

test("hiding the page sends at once, and coming back catches up once", async () => {
  const { fire, sync, document } = await openPage();
  document.hidden = true;
  fire("visibilitychange");
  expect([sync.sendAtOnce.mock.calls.length, sync.catchUp.mock.calls.length]).toEqual([1, 1]);
  document.hidden = false;
  fire("visibilitychange");
  fire("focus");
  expect(sync.catchUp).toHaveBeenCalledTimes(2);
});
