// The comparisons that hold a build to a release must be able to fail.
import { expect, test } from "vitest";
import { answerBreaks, openApiBreaks } from "../support/releases/breaks";
import { pinned } from "../support/releases/release";

const GAME = "/api/games/{id}";
const body = ({ paths }) => paths[GAME].put.requestBody.content["application/json"].schema;
const answer = ({ paths }) => paths[GAME].get.responses[200].content["application/json"].schema;
const query = ({ paths }) => paths["/api/games"].get.parameters;

function breaksAfter(change: (document) => unknown) {
  const document = pinned("release-1", "openapi");
  change(document);
  return openApiBreaks(pinned("release-1", "openapi"), document);
}

test.each<[string, (document) => unknown]>([
  ["PUT /api/games/{id} is gone", ({ paths }) => delete paths[GAME].put],
  ["outcome.score is gone", (api) => delete answer(api).properties.outcome.properties.score],
  ["round.hole is gone", (api) => delete answer(api).properties.round.anyOf[0].properties.hole],
  ["updatedAt may now be absent", (api) => answer(api).required.pop()],
  ["layout may now be null", (api) => (answer(api).properties.layout.type = ["string", "null"])],
  ["body.elapsedMs is now required", (api) => body(api).required.push("elapsedMs")],
  ["body.rules has lost wrap", (api) => body(api).properties.rules.enum.pop()],
  ["body.elapsedMs has a narrower maximum", (api) => (body(api).properties.elapsedMs.maximum = 9)],
  ["body.elapsedMs has a new default", (api) => (body(api).properties.elapsedMs.default = 9)],
  ["query.course is gone", (api) => query(api).pop()],
  ["GET /api/daily now needs a cookie", ({ paths }) => (paths["/api/daily"].get.security = [{ cookie: [] }])],
])("a changed OpenAPI document is caught: %s", (message, change) => {
  expect(breaksAfter(change)).toEqual([expect.stringContaining(message)]);
});

test("an OpenAPI document may gain routes, fields and choices", () => {
  const breaks = breaksAfter((api) => {
    api.paths["/api/new"] = api.paths[GAME];
    answer(api).properties.medal = body(api).properties.playedAt = { type: "string" };
    answer(api).required.push("medal");
    body(api).properties.rules.enum.push("relaxed");
    query(api).push({ name: "kind", in: "query", required: false, schema: { type: "string" } });
  });
  expect(breaks).toEqual([]);
});

test("an answer may gain fields, but not lose or change one", () => {
  const old = { games: [{ id: "a", score: 1 }] };
  const breaksOf = (...games: object[]) => answerBreaks(old, { games }, ["id"]);
  expect(breaksOf({ id: "b", score: 1, medal: null })).toEqual([]);
  expect(breaksOf({ id: "a", score: 2 })).toEqual([".games.0.score was 1, and is 2"]);
  expect(breaksOf({ score: 1 })).toEqual(['.games.0.id was "a", and is undefined']);
  expect(breaksOf()).toHaveLength(1);
});
