// Joins a `LiveMatch` to the network and the browser.
import type { Match } from "../../api/matches";
import { request } from "../api/request";
import { Observable } from "../observable";
import { LiveMatch, type Wanted } from "./live-match";

/** `refused` means that the match is not this player's, or is no more. */
export type Line = "connecting" | "open" | "lost" | "refused";

export interface Connection {
  live: LiveMatch;
  line: Observable<Line>;
  /** Never behind the server's clock, whatever this device's says, so that no limit seems longer than it is. */
  serverTime(): number;
  /** Gives a way to stop. */
  start(): () => void;
}

const RETRY_MS = 1000;
/** The server says something every ten seconds. */
const SILENCE_MS = 25_000;
/** A player's clock is running, so a request that hangs is soon made again. */
const SEND_TIMEOUT_MS = 5000;

/** The Date header counts whole seconds. */
const DATE_GRAIN_MS = 1000;

interface Listener {
  opened(response: Response): void;
  hear(match: Match): void;
}

/** Reads events until the stream ends. EventSource would tell neither a refusal from an outage, nor silence from calm. */
async function readEvents(id: string, stopping: AbortSignal, { opened, hear }: Listener): Promise<Line> {
  const hangUp = new AbortController();
  const abort = (): void => hangUp.abort();
  let watchdog = setTimeout(abort, SILENCE_MS);
  stopping.addEventListener("abort", abort, { signal: hangUp.signal });
  try {
    const response = await fetch(`/api/matches/${id}/events`, { signal: hangUp.signal });
    if (!response.ok) return [401, 404].includes(response.status) ? "refused" : "lost";
    opened(response);
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    for (let text = "", chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(abort, SILENCE_MS);
      const events = (text + chunk.value).split("\n\n");
      text = events.pop()!;
      for (const event of events) if (event.startsWith("data:")) hear(JSON.parse(event.slice("data:".length)));
    }
    return "lost";
  } catch {
    return "lost";
  } finally {
    clearTimeout(watchdog);
    abort();
  }
}

/** Kept by the tab, so that a reload loses no move that was still to be sent. */
function keptAcrossReloads(id: string): Observable<Wanted | null> {
  const key = `golf:match:${id}`;
  const wanted = new Observable<Wanted | null>(null);
  try {
    wanted.set(JSON.parse(sessionStorage.getItem(key) ?? "null"));
    sessionStorage.removeItem(key);
    addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify(wanted.get())));
  } catch {
    // Storage is blocked, and play goes on without it.
  }
  return wanted;
}

export function connectMatch(id: string): Connection {
  const params = { id };
  const line = new Observable<Line>("connecting");
  const live = new LiveMatch(
    {
      read: () => request("GET /api/matches/{id}", { params }),
      send: (hole, moves) => request("PUT /api/matches/{id}/moves", { params, body: { hole, moves } }, SEND_TIMEOUT_MS),
      readHole: (hole) => request("GET /api/matches/{id}/holes/{hole}", { params: { id, hole: String(hole) } }),
    },
    keptAcrossReloads(id),
  );

  let serverLead = 0;

  async function follow(stopping: AbortSignal): Promise<void> {
    for (;;) {
      let whenAsked = live.revision();
      const ending = await readEvents(id, stopping, {
        opened: ({ headers }) => (serverLead = Date.parse(headers.get("date")!) + DATE_GRAIN_MS - Date.now() || 0),
        hear(match) {
          line.set("open");
          live.receive(match, whenAsked);
          whenAsked = 0;
        },
      });
      if (stopping.aborted) return;
      // A stream that was working is opened again at once, and unremarked: its server may only have handed over.
      if (ending === "lost" && line.get() === "open") line.set("connecting");
      else {
        line.set(ending);
        if (ending === "refused") return;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
      if (stopping.aborted) return;
    }
  }

  return {
    live,
    line,
    serverTime: () => Date.now() + serverLead,
    start() {
      let following: AbortController;
      /** A phone that has slept may hold a dead stream. A hidden result needs none, and a browser has few connections. */
      function followAfresh(): void {
        const isOver = live.state.get()?.match.status === "over";
        if (following && document.hidden && !isOver) return;
        following?.abort();
        following = new AbortController();
        if (!document.hidden || !isOver) void follow(following.signal);
      }
      followAfresh();
      const cues = ["visibilitychange", "online"];
      for (const cue of cues) addEventListener(cue, followAfresh);
      const retries = setInterval(
        () => line.get() !== "refused" && live.state.get()?.isBehind && live.retry(),
        RETRY_MS,
      );
      return () => {
        following.abort();
        for (const cue of cues) removeEventListener(cue, followAfresh);
        clearInterval(retries);
      };
    },
  };
}
