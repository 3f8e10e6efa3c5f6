import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { DATABASES, settingsFor } from "../support/databases";
import { answerBreaks, openApiBreaks } from "../support/releases/breaks";
import { CORRECTIONS } from "../support/releases/corrections";
import { ask, flagsOf, pinned, RELEASES, restoreRelease, runPinned } from "../support/releases/release";
import { startSite, type TestSite } from "../support/site";
import { visitor } from "../support/visitor";

describe.each(RELEASES)("%s", (release) => {
  const { flags, runs } = pinned(release, "command-line");

  describe.each(DATABASES)("with its backup restored to the %s database", (database) => {
    let site: TestSite;
    beforeAll(
      async () =>
        void (site = await startSite(await restoreRelease(release, await settingsFor(database, {}, "empty")))),
    );
    afterAll(() => site?.remove());

    test("its cookies sign in, and every request gets the answer that it gave", async () => {
      const exchanges = pinned(release, "answers");
      const answers = await ask(site, pinned(release, "cookies"), exchanges);
      const breaks = exchanges.flatMap(({ as = "anyone", request, varies, answer }, index) => {
        const name = `${as} ${request}`;
        const corrected = CORRECTIONS[release]?.[name];
        const breaksOf = (expected) => answerBreaks(expected, answers[index], varies).map((how) => `${name}: ${how}`);
        if (!corrected || breaksOf(answer).length === 0) return breaksOf(answer);
        return breaksOf({ ...answer, body: { ...answer.body, ...corrected } });
      });
      expect(breaks).toEqual([]);
    });

    if (database === "embedded") {
      test("the OpenAPI document promises all that it did", async () => {
        const { body } = await visitor(site).get("/api/openapi.json");
        expect(openApiBreaks(pinned(release, "openapi"), body)).toEqual([]);
      });

      test("the data folder holds the same version of Postgres, which can open no other's files", () => {
        for (const [path, text] of Object.entries(pinned(release, "site").dataFolder))
          expect(readFileSync(join(site.env.GOLF_DATA_DIR!, path), "utf8")).toBe(text);
      });

      test.each(runs)("golf $command prints what it did", async ({ result, ...run }) => {
        expect(answerBreaks(result, await runPinned(run, site.env), run.varies)).toEqual([]);
      });
    }
  });

  test.each(Object.keys(flags))("golf %s has every flag and choice that it had", async (command) => {
    const had = Object.entries(flags[command]).map(([flag, choices]) => [flag, expect.arrayContaining(choices)]);
    expect(await flagsOf(command)).toMatchObject(Object.fromEntries(had));
  });
});
