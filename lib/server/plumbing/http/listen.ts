import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "../../../api/errors";
import { BODY_DEADLINE_MS } from "../../../api/limits";
import type { Settings } from "../settings";
import { causeOf, SetupError } from "../setup-error";
import { refuse } from "./failure";

const SHUTDOWN_GRACE_MS = 20_000;
/** Time for a proxy that asks every second whether the site is ready to hear that it is not. */
const DRAIN_MS = 2000;
/** How long a stop waits for the first byte on a connection. */
const UNUSED_GRACE_MS = 1000;
/** Longer than proxies keep an idle connection, so that none is closed just as it is reused. */
const KEEP_ALIVE_MS = 75_000;
const TIMEOUTS = {
  keepAliveTimeout: KEEP_ALIVE_MS,
  // For headers that trickle in, and for a body that no route is reading.
  requestTimeout: BODY_DEADLINE_MS + 10_000,
  connectionsCheckingInterval: 5000,
};

export interface Listener {
  readonly port: number;
  /** Starts answering. Requests that came sooner have been waiting for this. */
  serve(handler: RequestListener): void;
  /** If a proxy is asking whether the site is ready, says that it is not, and serves on until the proxy has heard. */
  drain(): Promise<void>;
  /** Stops taking requests, and waits for those in flight. */
  close(): Promise<void>;
}

function explainListenError(error: NodeJS.ErrnoException, { host, port }: Settings): SetupError {
  if (error.code === "EADDRINUSE")
    return new SetupError(`port ${port} on ${host} is already in use. Set PORT to another.`);
  return new SetupError(`cannot listen on HOST ${host}, PORT ${port}: ${causeOf(error)}.`);
}

/** Takes the port at once, so that a taken one stops the start before any slow work. */
export async function listen(settings: Settings, readinessPath: string): Promise<Listener> {
  let serve: Listener["serve"] = () => {};
  const ready = new Promise<RequestListener>((resolve) => (serve = resolve));

  let lastProbed = -Infinity;
  let isDraining = false;

  const server = createServer(TIMEOUTS, (request, response) => {
    if (request.url === readinessPath) {
      if (isDraining)
        return refuse(response, new ApiError("unavailable", "This server is stopping."), { "retry-after": "5" });
      lastProbed = performance.now();
    }
    void ready.then((handler) => handler(request, response));
  });
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));
  // Browsers open connections ahead of need, and Node does not count one as idle until it has been used.
  function closeUnusedConnections(): void {
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  await once(server.listen(settings.port, settings.host), "listening").catch((error: NodeJS.ErrnoException) => {
    throw explainListenError(error, settings);
  });

  return {
    port: (server.address() as AddressInfo).port,
    serve,
    async drain() {
      isDraining = true;
      if (performance.now() - lastProbed < DRAIN_MS) await sleep(DRAIN_MS);
    },
    async close() {
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      const dropUnused = setTimeout(closeUnusedConnections, UNUSED_GRACE_MS);
      const giveUp = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
      await once(server.close(), "close");
      clearInterval(sweep);
      clearTimeout(dropUnused);
      clearTimeout(giveUp);
    },
  };
}
