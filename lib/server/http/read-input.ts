import type { z } from "zod";
import { ApiError } from "../../api/errors";
import { MAX_BODY_BYTES } from "../../api/limits";

const tooLarge = (): ApiError => new ApiError("too_large", `A request body holds at most ${MAX_BODY_BYTES} bytes.`);

/** Reads a body, giving up as soon as it passes the limit. */
export async function readBody(request: Request): Promise<Buffer<ArrayBuffer>> {
  if (Number(request.headers.get("content-length")) > MAX_BODY_BYTES) throw tooLarge();
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  while (reader) {
    const { value } = await reader.read().catch(() => {
      throw new ApiError("bad_request", "The request body was cut short.");
    });
    if (!value) break;
    size += value.length;
    if (size > MAX_BODY_BYTES) throw tooLarge();
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

export async function readJson(request: Request): Promise<unknown> {
  // TextDecoder drops a byte-order mark, which JSON.parse would refuse.
  const text = new TextDecoder().decode(await readBody(request));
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
