import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import type { PGlite } from "@electric-sql/pglite";
import { admit, frame, MessageReader, typeOf } from "./wire";

const [QUERY, SYNC, FLUSH, TERMINATE] = "QSHX";

export interface Gate {
  /** Holds a password made for this run, so that other users of the machine are kept out. */
  readonly url: string;
  /** Runs a statement in a turn of its own, and gives its rows. */
  run<Row>(sql: string): Promise<Row[]>;
  close(): Promise<void>;
}

/** Gives out turns in the order they are asked for. Each turn ends when its holder calls the function given. */
function createTurnstile(): () => Promise<() => void> {
  let last = Promise.resolve();
  return () =>
    new Promise((grant) => {
      last = last.then(() => new Promise<void>((endTurn) => grant(endTurn)));
    });
}

/** Reads up to the next message that expects an answer, or gives null if the client says goodbye. */
async function readRequest(reader: MessageReader): Promise<Buffer[] | null> {
  const messages: Buffer[] = [];
  for (;;) {
    const message = await reader.next();
    if (typeOf(message) === TERMINATE) return null;
    messages.push(message);
    if ([QUERY, SYNC, FLUSH].includes(typeOf(message))) return messages;
  }
}

/**
 * Lets many connections share PGlite's one backend. It is lent to one client at a time, until that client is
 * outside a transaction. A client that drops, or keeps it idle for `idleMs`, is rolled back. Given the URL of an
 * earlier gate, it takes that one's place.
 */
export async function openGate(backend: PGlite, idleMs = 30_000, formerUrl?: string): Promise<Gate> {
  const former = formerUrl === undefined ? null : new URL(formerUrl);
  const password = former?.password ?? randomBytes(24).toString("hex");
  const takeTurn = createTurnstile();
  const clients = new Map<Socket, Promise<void>>();

  async function execute(messages: Buffer[]): Promise<Buffer> {
    const answer: Buffer[] = [];
    // Copied at once, because the data is a view of the backend's own memory.
    await backend.execProtocolRawStream(Buffer.concat(messages), {
      onRawData: (data) => answer.push(Buffer.from(data)),
    });
    return Buffer.concat(answer);
  }

  async function serve(socket: Socket): Promise<void> {
    const reader = new MessageReader(socket);
    let endTurn: (() => void) | null = null;
    try {
      socket.setTimeout(idleMs);
      if (!(await admit(socket, reader, password))) return;
      for (;;) {
        socket.setTimeout(endTurn ? idleMs : 0);
        const request = await readRequest(reader);
        if (request === null) return;
        endTurn ??= await takeTurn();
        socket.write(await execute(request));
        if (typeOf(request[request.length - 1]) !== FLUSH && !backend.isInTransaction()) {
          endTurn();
          endTurn = null;
        }
      }
    } catch {
      // The client has gone or is not speaking the protocol. Either way its connection ends here.
    } finally {
      socket.destroySoon();
      // ROLLBACK comes before Sync, which would commit. It is repeated as an error makes the backend skip to Sync.
      const rollBack = frame(QUERY, "ROLLBACK\0");
      if (endTurn) await execute([rollBack, frame(SYNC), rollBack]).finally(endTurn);
      clients.delete(socket);
    }
  }

  const server = createServer({ noDelay: true }, (socket) => {
    socket.on("timeout", () => socket.destroy()).on("error", () => socket.destroy());
    clients.set(socket, serve(socket));
  });
  await once(server.listen(Number(former?.port ?? 0), "127.0.0.1"), "listening");

  return {
    url: `postgresql://postgres:${password}@127.0.0.1:${(server.address() as AddressInfo).port}/postgres?sslmode=disable`,
    async run<Row>(sql: string) {
      const endTurn = await takeTurn();
      return (await backend.query<Row>(sql).finally(endTurn)).rows;
    },
    async close() {
      server.close();
      for (const socket of clients.keys()) socket.destroy();
      await Promise.all(clients.values());
    },
  };
}
