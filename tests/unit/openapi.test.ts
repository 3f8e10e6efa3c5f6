import { expect, test } from "vitest";
import { ERROR_STATUSES } from "@/lib/api/errors";
import { openApiDocument } from "@/lib/api/openapi";
import { requireDocumented } from "../support/documented";

const { paths } = JSON.parse(JSON.stringify(openApiDocument()));

test.each([
  ["get", "/api/health", "200 default"],
  ["post", "/api/verify", "200 400 408 413 422 default"],
  ["get", "/api/daily", "200 304 400 404 429 503 default"],
  ["put", "/api/games/{id}", "200 400 401 403 404 408 409 413 422 429 503 default"],
])("%s %s lists its own failures, and no others", (method, path, statuses) => {
  expect(Object.keys(paths[path][method].responses).join(" ")).toBe(statuses);
});

test("every code is listed by some route, but for those that any address can give", () => {
  const unlisted = Object.keys(ERROR_STATUSES).filter((code) => !JSON.stringify(paths).includes(`"${code}"`));
  expect(unlisted).toEqual(["wrong_method", "internal"]);
});

test("the check that every test's requests pass refuses an unlisted status, code or missing header", () => {
  const check =
    (status: number, code: string, headers = {}) =>
    () =>
      requireDocumented("GET", "/api/deals/7", {
        status,
        headers: new Headers(headers),
        body: { error: { code, message: "" } },
      });
  expect(check(429, "busy", { "retry-after": "1" })).not.toThrow();
  for (const wrong of [check(429, "busy"), check(404, "not_found"), check(400, "bad_code")])
    expect(wrong).toThrow("does not list");
});
