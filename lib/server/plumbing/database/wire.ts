// The little of Postgres's wire protocol that the gate must understand.
import { timingSafeEqual } from "node:crypto";
import type { Socket } from "node:net";

const SSL_REQUEST = 80877103;
const MAX_GREETING_BYTES = 10_000;
const MAX_MESSAGE_BYTES = 2 ** 30;

export const typeOf = (message: Buffer): string => String.fromCharCode(message[0]);

export function frame(type: string, body: string | number[] = []): Buffer {
  const payload = Buffer.from(body as string);
  const header = Buffer.alloc(5, type);
  header.writeInt32BE(payload.length + 4, 1);
  return Buffer.concat([header, payload]);
}

export const fatalError = (code: string, message: string): Buffer => frame("E", `SFATAL\0C${code}\0M${message}\0\0`);

/** Cuts a socket's bytes into messages. */
export class MessageReader {
  private readonly source: AsyncIterator<Buffer>;
  private unread: Buffer = Buffer.alloc(0);

  constructor(socket: Socket) {
    this.source = socket[Symbol.asyncIterator]();
  }

  /** Throws once the socket has closed. Only the opening message has no type byte. */
  async next({ typed = true, limit = MAX_MESSAGE_BYTES } = {}): Promise<Buffer> {
    const lengthAt = typed ? 1 : 0;
    await this.fill(lengthAt + 4);
    const length = this.unread.readInt32BE(lengthAt);
    if (length < 4 || length > limit) throw new Error(`A message cannot be ${length} bytes long.`);
    await this.fill(lengthAt + length);
    const message = this.unread.subarray(0, lengthAt + length);
    this.unread = this.unread.subarray(message.length);
    return message;
  }

  private async fill(size: number): Promise<void> {
    const chunks = [this.unread];
    for (let held = this.unread.length; held < size;) {
      const { value, done } = await this.source.next();
      if (done) throw new Error("The client has gone.");
      chunks.push(value);
      held += value.length;
    }
    if (chunks.length > 1) this.unread = Buffer.concat(chunks);
  }
}

/** Plays the server's part of the opening exchange, and says whether the client knew the password. */
export async function admit(socket: Socket, reader: MessageReader, password: string): Promise<boolean> {
  const readGreeting = (): Promise<Buffer> => reader.next({ typed: false, limit: MAX_GREETING_BYTES });
  if ((await readGreeting()).readInt32BE(4) === SSL_REQUEST) {
    socket.write("N");
    await readGreeting();
  }

  const [askForPassword, accept, ready] = [frame("R", [0, 0, 0, 3]), frame("R", [0, 0, 0, 0]), frame("Z", "I")];
  socket.write(askForPassword);
  const given = await reader.next({ limit: MAX_GREETING_BYTES });
  const expected = frame("p", `${password}\0`);
  const known = given.length === expected.length && timingSafeEqual(given, expected);
  socket.write(known ? Buffer.concat([accept, ready]) : fatalError("28P01", "wrong password"));
  return known;
}
