import { expect, test } from "vitest";
import { openApiDocument } from "@/lib/api/openapi";
import { openApiBreaks } from "../support/releases/openapi-breaks";
import { migrationHashes, pinned, RELEASES } from "../support/releases/release";

const lastDocument = () => pinned(RELEASES.at(-1)!, "openapi");

test("both releases are pinned", () => {
  expect(RELEASES.slice(0, 2)).toEqual(["release-1", "release-2"]);
});

test.each(RELEASES)("the migrations of %s are unchanged, and new ones come after them", (release) => {
  const released = pinned(release, "migrations");
  expect(migrationHashes().slice(0, released.length)).toEqual(released);
});

test("the OpenAPI document promises all that the last release's did", () => {
  expect(openApiBreaks(lastDocument(), JSON.parse(JSON.stringify(openApiDocument())))).toEqual([]);
});

test("that comparison catches a lost route, a lost field and a stricter request", () => {
  const changed = lastDocument();
  const { get, put } = changed.paths["/api/games/{id}"];
  delete changed.paths["/api/health"];
  delete get.responses[200].content["application/json"].schema.properties.outcome.properties.score;
  put.requestBody.content["application/json"].schema.required.push("elapsedMs");
  expect(openApiBreaks(lastDocument(), changed).sort()).toEqual([
    "GET /api/games/{id} 200.outcome.score is gone",
    "GET /api/health is gone",
    "PUT /api/games/{id} body.elapsedMs is now required",
  ]);
});
