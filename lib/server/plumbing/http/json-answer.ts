import { setTimeout as sleep } from "node:timers/promises";

/** A list that is read a batch at a time as it is sent, so that it is never held whole. */
export type Batches<Item> = AsyncIterable<Item[]>;

/** An answer in which any list at the top may come in batches. */
export type Streamable<Answer> = {
  [Field in keyof Answer]: Answer[Field] | (Answer[Field] extends (infer Item)[] ? Batches<Item> : never);
};

/** An answer no longer than this is sent whole, and so can still fail with a status of its own. */
const CHUNK_LENGTH = 200_000;
/** A longer one rests between chunks for this many times the work of each, which leaves the rest to other players. */
const REST_PER_WORK = 3;
const MAX_REST_MS = 100;

const isBatches = (value: unknown): value is Batches<unknown> => Symbol.asyncIterator in Object(value);

async function* pieces(answer: object): AsyncGenerator<string> {
  for (const [index, [field, value]] of Object.entries(answer).entries()) {
    yield `${index === 0 ? "{" : ","}${JSON.stringify(field)}:${isBatches(value) ? "[" : JSON.stringify(value)}`;
    if (!isBatches(value)) continue;
    let comma = "";
    for await (const batch of value) {
      if (batch.length === 0) continue;
      yield comma + JSON.stringify(batch).slice(1, -1);
      comma = ",";
    }
    yield "]";
  }
  yield "}";
}

async function nextChunk(unsent: AsyncGenerator<string>): Promise<{ text: string; isLast: boolean; ms: number }> {
  const started = performance.now();
  for (let text = ""; ;) {
    const { done = false, value = "" } = await unsent.next();
    text += value;
    if (done || text.length >= CHUNK_LENGTH) return { text, isLast: done, ms: performance.now() - started };
  }
}

/** A failure after the first bytes have gone breaks the connection, so a part is never taken for the whole. */
export async function jsonAnswer(answer: unknown, init: { headers: Headers; status?: number }): Promise<Response> {
  if (!Object.values(Object(answer)).some(isBatches)) return Response.json(answer, init);
  init.headers.set("content-type", "application/json");
  const unsent = pieces(answer as object);
  let chunk = await nextChunk(unsent);
  if (chunk.isLast) return new Response(chunk.text, init);
  const body = new ReadableStream({
    start: (stream) => stream.enqueue(Buffer.from(chunk.text)),
    async pull(stream) {
      await sleep(Math.min(MAX_REST_MS, REST_PER_WORK * chunk.ms));
      chunk = await nextChunk(unsent);
      stream.enqueue(Buffer.from(chunk.text));
      if (chunk.isLast) stream.close();
    },
  });
  return new Response(body, init);
}
