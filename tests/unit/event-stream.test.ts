import { expect, test, vi } from "vitest";
import { eventStream } from "@/lib/server/plumbing/http/event-stream";

function opened() {
  const feed = { show: (value: unknown) => void value, end() {}, stop: vi.fn(), isFollowed: false };
  const response = eventStream((show, end) => {
    Object.assign(feed, { show, end, isFollowed: true });
    show(0);
    return feed.stop;
  }, new Headers());
  const reader = response.body!.getReader();
  const next = async () => new TextDecoder().decode((await reader.read()).value);
  return { feed, reader, next };
}

test("a reader that has fallen behind is sent only the latest value, and a repeat goes as a comment", async () => {
  const { feed, next } = opened();
  expect(await next()).toBe("data: 0\n\n");
  for (let value = 1; value <= 10_000; value++) feed.show({ value, text: "a\n\nb" });
  expect(await next()).toBe('data: {"value":10000,"text":"a\\n\\nb"}\n\n');
  feed.show({ value: 10_000, text: "a\n\nb" });
  expect(await next()).toBe(":\n\n");
  feed.end();
  expect([await next(), feed.stop.mock.calls.length]).toEqual(["", 1]);
});

test("a feed is followed only while its stream is being read", async () => {
  const { feed, reader, next } = opened();
  await new Promise(setImmediate);
  expect(feed.isFollowed).toBe(false);
  await next();
  void next();
  await reader.cancel();
  expect(feed.stop).toHaveBeenCalledOnce();
});

test("an event that nothing follows is pushed through by one comment", async () => {
  const { feed, next } = opened();
  expect([await next(), await next()]).toEqual(["data: 0\n\n", ":\n\n"]);
  const third = next();
  feed.show(1);
  expect([await third, await next()]).toEqual(["data: 1\n\n", ":\n\n"]);
});
