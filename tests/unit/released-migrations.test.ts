import { expect, test } from "vitest";
import { migrationHashes, pinned, RELEASES } from "../support/releases/release";

test("the first release is pinned", () => {
  expect(RELEASES).toContain("release-1");
});

test.each(RELEASES)("the migrations of %s are unchanged, and new ones come after them", (release) => {
  const released = pinned(release, "migrations");
  expect(migrationHashes().slice(0, released.length)).toEqual(released);
});
