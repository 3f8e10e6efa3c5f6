import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ServerClock } from "@/lib/client/match/server-clock";
import { StreamTurn } from "@/lib/client/match/stream-turn";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("the server's time is never behind, ignores the device's clock, and makes up for a sleep", async () => {
  let [steady, server] = [0, 1_800_000_000_250];
  const clock = new ServerClock(() => steady);
  const pass = (ms: number) => void ((steady += ms), (server += ms));
  const ask = (waitMs: number) =>
    clock.setBy(async () => {
      pass(waitMs);
      return new Response(null, { headers: { date: new Date(server).toUTCString() } });
    });

  await ask(3000);
  expect(clock.now() - server).toBe(3750);
  await ask(0);
  await ask(5000);
  vi.setSystemTime(Date.now() - 600_000);
  pass(60_000);
  expect(clock.now() - server).toBe(750);

  server += 90_000;
  await ask(0);
  expect(clock.now() - server).toBe(750);
});

function tabs(count: number) {
  const channels = Array.from({ length: count }, () => ({
    onmessage: null as ((event: MessageEvent) => void) | null,
    close() {},
    postMessage(data: unknown) {
      for (const other of channels) if (other !== this) setTimeout(() => other.onmessage!({ data } as MessageEvent));
    },
  }));
  const wanting = new Set(channels.keys());
  const turns = channels.map((channel, tab) => new StreamTurn(channel, () => wanting.has(tab)));
  const holders = () => (vi.runAllTimers(), turns.flatMap(({ isMine }, tab) => (isMine.get() ? tab : [])));
  return { turns, wanting, holders };
}

test("one tab at most has the stream: the last to take it, or one that wants it when that has gone", () => {
  const { turns, wanting, holders } = tabs(12);
  for (const turn of turns) turn.take();
  expect(holders()).toEqual([]);
  for (const tab of [3, 7]) {
    turns[tab].take();
    expect(holders()).toEqual([tab]);
  }
  for (const tab of turns.keys()) if (tab !== 5) wanting.delete(tab);
  turns[7].close();
  expect(holders()).toEqual([5]);
});
