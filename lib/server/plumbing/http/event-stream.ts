/** Calls `show` with a value whenever it may have changed, and `end` when there will be no more. Gives a way to stop. */
export type Feed<Value> = (show: (value: Value) => void, end: () => void) => () => void;

/** Safari can hold a chunk back until the next one comes, so an event that nothing follows this soon gets a comment. */
const NUDGE_MS = 50;
const COMMENT = ":\n\n";

/**
 * Server-sent events, each the whole of a value. Only the latest waits to be sent, so a slow reader skips some and costs
 * no more memory than a quick one. A value that has not changed goes as a comment, which shows that the line is alive.
 */
export function eventStream(feed: Feed<unknown>, headers: Headers): Response {
  let sent: string | null = null;
  let latest: { value: unknown } | null = null;
  let hasEnded = false;
  let nudge: NodeJS.Timeout | undefined;
  let wake = (): void => {};
  let stop: (() => void) | null = null;

  function show(value: unknown): void {
    latest = { value };
    wake();
  }
  function end(): void {
    hasEnded = true;
    wake();
  }

  const source: UnderlyingDefaultSource<Uint8Array> = {
    async pull(stream) {
      // Not sooner, since the body of an answer to HEAD is neither read nor cancelled.
      stop ??= feed(show, end);
      if (!latest && !hasEnded) await new Promise<void>((resolve) => (wake = resolve));
      clearTimeout(nudge);
      if (!latest) {
        stop();
        return stream.close();
      }
      const text = JSON.stringify(latest.value);
      stream.enqueue(Buffer.from(text === sent ? COMMENT : `data: ${text}\n\n`));
      if (text !== sent) nudge = setTimeout(() => stream.enqueue(Buffer.from(COMMENT)), NUDGE_MS);
      [sent, latest] = [text, null];
    },
    cancel() {
      clearTimeout(nudge);
      stop?.();
    },
  };
  headers.set("content-type", "text/event-stream");
  // Compression and nginx would each hold events back.
  headers.set("cache-control", "no-store, no-transform");
  headers.set("x-accel-buffering", "no");
  return new Response(new ReadableStream(source, { highWaterMark: 0 }), { headers });
}
