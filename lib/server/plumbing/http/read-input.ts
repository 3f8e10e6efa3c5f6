import type { z } from "zod";
import { ApiError } from "../../../api/errors";
import { MAX_BODY_BYTES } from "../../../api/limits";

const tooLarge = (): ApiError => new ApiError("too_large", `A request body holds at most ${MAX_BODY_BYTES} bytes.`);
const cutShort = (): ApiError => new ApiError("bad_request", "The request body was cut short.");

// It drops a byte-order mark, which JSON.parse would refuse.
const decoder = new TextDecoder();

/** Reads a request's body, giving up as soon as it passes the limit. */
export async function readBody({ headers, body }: Request): Promise<Buffer<ArrayBuffer>> {
  if (Number(headers.get("content-length")) > MAX_BODY_BYTES) throw tooLarge();
  const chunks: Uint8Array[] = [];
  // The reader is never cancelled: that would close the connection before the refusal is sent.
  for (let reader = body?.getReader(), size = 0; reader;) {
    const { done, value } = await reader.read().catch(() => Promise.reject(cutShort()));
    if (done) break;
    size += value.length;
    if (size > MAX_BODY_BYTES) throw tooLarge();
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

export async function readJson(request: Request): Promise<unknown> {
  const text = decoder.decode(await readBody(request));
  try {
    return JSON.parse(text);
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
