const TIMEOUT_MS = 15_000;
/** Browsers refuse to keep a larger request alive past its page. */
const KEEPALIVE_BYTES = 16_000;
/** The Date header counts whole seconds and arrives late, so a smaller gap says nothing about the clocks. */
const CLOCK_TOLERANCE_MS = 10_000;

/** A failed request. Its status is 0 if no usable answer came. */
export class RequestError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}

export const hasStatus = (error: unknown, ...statuses: number[]): error is RequestError =>
  error instanceof RequestError && statuses.includes(error.status);

let clockLead = 0;

/** A time of the server's, as this device's clock would have read it. */
export const onLocalClock = (serverTime: string): number => Date.parse(serverTime) + clockLead;

export async function request<T>(method: string, path: string, payload?: unknown, timeoutMs = TIMEOUT_MS): Promise<T> {
  const body = payload === undefined ? undefined : JSON.stringify(payload);
  let response: Response;
  let answer;
  try {
    response = await fetch(path, {
      method,
      body,
      headers: body ? { "content-type": "application/json" } : {},
      keepalive: method === "PUT" && body!.length < KEEPALIVE_BYTES,
      signal: AbortSignal.timeout(timeoutMs),
    });
    answer = await response.json();
  } catch {
    throw new RequestError(0, "The site cannot be reached. Check your connection and try again.");
  }

  const lead = Date.now() - Date.parse(response.headers.get("date") ?? "");
  clockLead = Math.abs(lead) > CLOCK_TOLERANCE_MS ? lead : 0;
  if (response.ok) return answer as T;
  // better-auth's failures are not wrapped in `error`.
  const { message = "Something went wrong.", code } = answer?.error ?? answer ?? {};
  throw new RequestError(response.status, message, code);
}
