import { expect, onTestFinished, test, vi } from "vitest";
import { BODY_DEADLINE_MS } from "@/lib/api/limits";
import { failureResponse } from "@/lib/server/plumbing/http/failure";
import { readBody } from "@/lib/server/plumbing/http/read-input";

/** A request whose body comes a byte a second. */
function trickle(bytes: number) {
  const body = new ReadableStream({
    async pull(stream) {
      await new Promise((resolve) => setTimeout(resolve, 1000));
      stream.enqueue(Buffer.from("x"));
      if (--bytes === 0) stream.close();
    },
  });
  return new Request("http://127.0.0.1/", { method: "POST", body, duplex: "half" } as RequestInit);
}

test("a body that trickles in has a deadline, which its bytes do not put off", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [inTime, late] = [readBody(trickle(19)), readBody(trickle(25)).catch(failureResponse)];
  await vi.advanceTimersByTimeAsync(BODY_DEADLINE_MS);
  expect(await inTime).toHaveLength(19);
  const { status, headers } = (await late) as Response;
  expect([status, headers.get("connection")]).toEqual([408, "close"]);
});
