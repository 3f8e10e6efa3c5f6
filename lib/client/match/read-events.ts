/** The server says something every ten seconds. */
const SILENCE_MS = 25_000;

export interface Listener<Value> {
  hear(value: Value): void;
  /** Called whenever anything comes, comments included. */
  pulse(): void;
}

/**
 * Reads server-sent events until the stream ends, and gives the status that refused it, if one did. EventSource would
 * tell neither a refusal from an outage, nor silence from calm.
 */
export async function readEvents<Value>(
  open: (signal: AbortSignal) => Promise<Response>,
  stopping: AbortSignal,
  { hear, pulse }: Listener<Value>,
): Promise<number | null> {
  const hangUp = new AbortController();
  const abort = (): void => hangUp.abort();
  let watchdog = setTimeout(abort, SILENCE_MS);
  stopping.addEventListener("abort", abort, { signal: hangUp.signal });
  try {
    const response = await open(hangUp.signal);
    if (!response.ok) return response.status;
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    for (let text = "", chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(abort, SILENCE_MS);
      const events = (text + chunk.value).split("\n\n");
      text = events.pop()!;
      for (const event of events) if (event.startsWith("data:")) hear(JSON.parse(event.slice("data:".length)));
      pulse();
    }
    return null;
  } catch {
    return null;
  } finally {
    clearTimeout(watchdog);
    abort();
  }
}
