/** A list that is read a batch at a time as it is sent, so that it is never held whole. */
export type Batches<Item> = AsyncIterable<Item[]>;

/** An answer in which any list at the top may come in batches. */
export type Streamable<Answer> = {
  [Field in keyof Answer]: Answer[Field] | (Answer[Field] extends (infer Item)[] ? Batches<Item> : never);
};

/** An answer no longer than this is sent whole, and so can still fail with a status of its own. */
const HELD_BACK_LENGTH = 200_000;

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

/** A failure after the first bytes have gone breaks the connection, so a part is never taken for the whole. */
export async function jsonAnswer(answer: unknown, init: { headers: Headers; status?: number }): Promise<Response> {
  if (!Object.values(Object(answer)).some(isBatches)) return Response.json(answer, init);
  init.headers.set("content-type", "application/json");
  const rest = pieces(answer as object);
  let start = "";
  while (start.length < HELD_BACK_LENGTH) {
    const { done, value } = await rest.next();
    if (done) return new Response(start, init);
    start += value;
  }
  const body = new ReadableStream({
    start: (stream) => stream.enqueue(Buffer.from(start)),
    async pull(stream) {
      const { done, value } = await rest.next();
      if (done) stream.close();
      else stream.enqueue(Buffer.from(value));
    },
  });
  return new Response(body, init);
}
