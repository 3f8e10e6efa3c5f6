import { AsyncLocalStorage } from "node:async_hooks";
import type { IncomingMessage } from "node:http";

interface CurrentRequest {
  id: string;
  message: IncomingMessage;
}

const KEY = Symbol.for("golf.current-request");
const holder = globalThis as { [KEY]?: AsyncLocalStorage<CurrentRequest> };

/** The request being answered. It is global because the launcher's bundle sets it and Next.js's read it. */
export const currentRequest = (holder[KEY] ??= new AsyncLocalStorage());
