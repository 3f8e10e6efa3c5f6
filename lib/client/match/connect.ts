// Joins a `LiveMatch` to the network and the browser.
import type { Match } from "../../api/matches";
import { hasStatus, request, requester } from "../api/request";
import { Observable } from "../observable";
import { LiveMatch, type Wanted } from "./live-match";
import { readEvents } from "./read-events";
import { ServerClock } from "./server-clock";
import { StreamTurn } from "./stream-turn";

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
/** How often a tab that has no stream asks, when it is in view and when it is not. */
const POLL_MS = { visible: 1000, hidden: 5000 };
/** A lobby says that it is there this often at most. A stream's signs of life come half as often. */
const ATTEND_MS = 5000;
/** A player's clock is running, so a request that hangs is soon made again. */
const SEND_TIMEOUT_MS = 5000;
const REFUSALS = [401, 404];

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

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
      attend: () => request("POST /api/matches/{id}/presence", { params }, SEND_TIMEOUT_MS),
      send: (hole, moves) => request("PUT /api/matches/{id}/moves", { params, body: { hole, moves } }, SEND_TIMEOUT_MS),
      readHole: (hole) => request("GET /api/matches/{id}/holes/{hole}", { params: { id, hole: String(hole) } }),
    },
    keptAcrossReloads(id),
  );

  const clock = new ServerClock();
  const timedFetch: typeof fetch = (address, init) => clock.setBy(() => fetch(address, init));
  const timedRequest = requester(timedFetch);
  const status = (): Match["status"] | undefined => live.state.get()?.match.status;

  // The page says this itself, since the server cannot soon tell a sleeping device's stream from a live one.
  let attendedAt = -Infinity;
  function attendLobby(): void {
    if (status() !== "waiting" || performance.now() < attendedAt + ATTEND_MS) return;
    attendedAt = performance.now();
    void live.attend();
  }

  async function stream(stopping: AbortSignal): Promise<void> {
    while (!stopping.aborted) {
      let whenAsked = live.revision();
      const refusal = await readEvents<Match>(
        (signal) => timedFetch(`/api/matches/${id}/events?quiet=true`, { signal }),
        stopping,
        {
          hear(match) {
            line.set("open");
            live.receive(match, whenAsked);
            whenAsked = 0;
          },
          pulse: attendLobby,
        },
      );
      if (stopping.aborted) return;
      if (refusal && REFUSALS.includes(refusal)) return line.set("refused");
      // A stream that was working is opened again at once, and unremarked: its server may only have handed over.
      line.set(line.get() === "open" ? "connecting" : "lost");
      if (line.get() === "lost") await pause(RETRY_MS);
    }
  }

  async function poll(stopping: AbortSignal): Promise<void> {
    while (!stopping.aborted) {
      const whenAsked = live.revision();
      try {
        live.receive(await timedRequest("GET /api/matches/{id}", { params }, SEND_TIMEOUT_MS), whenAsked);
        if (!stopping.aborted) line.set("open");
        attendLobby();
      } catch (error) {
        if (hasStatus(error, ...REFUSALS)) return line.set("refused");
        if (!stopping.aborted) line.set("lost");
      }
      // Nothing that can still happen to a result matters until it is looked at.
      if (document.hidden && status() === "over") return;
      await pause(document.hidden ? POLL_MS.hidden : POLL_MS.visible);
    }
  }

  return {
    live,
    line,
    serverTime: clock.now,
    start() {
      const isWanted = (): boolean => line.get() !== "refused" && !(document.hidden && status() === "over");
      const turn = new StreamTurn(new BroadcastChannel("golf:match-stream"), isWanted);
      let following = new AbortController();
      function followAfresh(): void {
        following.abort();
        following = new AbortController();
        void (turn.isMine.get() ? stream : poll)(following.signal);
      }
      /** The tab in use has the stream. One that has slept may hold a dead one, so it starts again in any case. */
      function wake(): void {
        const before = following;
        if (!document.hidden) turn.take();
        if (following === before) followAfresh();
      }
      const stopTurns = turn.isMine.subscribe(followAfresh);
      wake();

      const listening = new AbortController();
      function on(cues: string[], act: () => void): void {
        for (const cue of cues) addEventListener(cue, act, { capture: true, passive: true, signal: listening.signal });
      }
      on(["online", "offline", "resume"], wake);
      on(["visibilitychange"], () => (!document.hidden ? wake() : isWanted() || turn.giveUp()));
      on(["pointerdown", "keydown"], () => turn.take());
      // A frozen tab would not hear the next one take the stream.
      on(["pagehide", "freeze"], () => turn.giveUp());
      const retries = setInterval(
        () => line.get() !== "refused" && live.state.get()?.isBehind && live.retry(),
        RETRY_MS,
      );
      return () => {
        for (const controller of [following, listening]) controller.abort();
        stopTurns();
        turn.close();
        clearInterval(retries);
      };
    },
  };
}
