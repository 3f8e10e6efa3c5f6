import type { z } from "zod";
import { ApiError } from "../../api/errors";
import { MAX_BODY_BYTES } from "../../api/limits";
import { currentRequest } from "./current-request";

const tooLarge = (): ApiError => new ApiError("too_large", `A request body holds at most ${MAX_BODY_BYTES} bytes.`);
const cutShort = (): ApiError => new ApiError("bad_request", "The request body was cut short.");

// It drops a byte-order mark, which JSON.parse would refuse.
const decoder = new TextDecoder();

/**
 * Reads the current request's body, giving up as soon as it passes the limit. It reads Node's own stream,
 * since the web stream that Next.js wraps it in costs more than a light route's work.
 */
export function readBody(): Promise<Buffer<ArrayBuffer>> {
  const { message } = currentRequest.getStore()!;
  return new Promise((resolve, reject) => {
    if (Number(message.headers["content-length"]) > MAX_BODY_BYTES) throw tooLarge();
    if (message.destroyed) throw cutShort();
    const chunks: Buffer[] = [];
    let size = 0;
    function take(chunk: Buffer): void {
      size += chunk.length;
      if (size <= MAX_BODY_BYTES) return void chunks.push(chunk);
      message.off("data", take);
      reject(tooLarge());
    }
    message
      .on("data", take)
      .on("end", () => resolve(Buffer.concat(chunks)))
      .on("close", () => message.readableEnded || reject(cutShort()));
  });
}

export async function readJson(): Promise<unknown> {
  const text = decoder.decode(await readBody());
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
