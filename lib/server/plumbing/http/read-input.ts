import type { z } from "zod";
import { ApiError } from "../../../api/errors";
import { BODY_DEADLINE_MS, MAX_BODY_BYTES } from "../../../api/limits";

const tooLarge = (): ApiError => new ApiError("too_large", `A request body holds at most ${MAX_BODY_BYTES} bytes.`);
const tooSlow = (): ApiError =>
  new ApiError("too_slow", `A request body must arrive within ${BODY_DEADLINE_MS / 1000} seconds.`);
const cutShort = (): ApiError => new ApiError("bad_request", "The request body was cut short.");

// It drops a byte-order mark, which JSON.parse would refuse.
const decoder = new TextDecoder();

/** The reader is never cancelled: that would close the connection before a refusal is sent. */
async function readChunks(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  for (let size = 0; size <= MAX_BODY_BYTES;) {
    const { done, value } = await reader.read().catch(() => Promise.reject(cutShort()));
    if (done) return Buffer.concat(chunks);
    size += value.length;
    chunks.push(value);
  }
  throw tooLarge();
}

/** Reads a request's body, giving up as soon as it passes the limit or the deadline. */
export function readBody({ headers, body }: Request): Promise<Buffer<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    if (Number(headers.get("content-length")) > MAX_BODY_BYTES) throw tooLarge();
    if (!body) return resolve(Buffer.alloc(0));
    const deadline = setTimeout(() => reject(tooSlow()), BODY_DEADLINE_MS);
    void readChunks(body.getReader())
      .then(resolve, reject)
      .finally(() => clearTimeout(deadline));
  });
}

export function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(decoder.decode(body));
  } catch {
    throw new ApiError("bad_request", "The request body is not valid JSON.");
  }
}

export function parseInput(schema: z.ZodType, input: unknown): unknown {
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new ApiError("bad_request", `${path.join(".") || "body"}: ${message}`);
}
