import { readFileSync } from "node:fs";
import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

/** The rules about imports that a real file would break, were this line added to it. */
async function brokenBy(filePath: string, line: string) {
  const [{ messages }] = await eslint.lintText(`${readFileSync(filePath, "utf8")}\n${line}\n`, { filePath });
  return messages.filter(({ ruleId }) => /import/.test(ruleId!)).map(({ message }) => message);
}

test.each([
  ["values", 'export { replayLog } from "./replay";'],
  ["types", 'export type { Replay } from "./replay";'],
  ["types, by the alias", 'import type { Replay } from "@/lib/engine/replay";'],
  ["an import on demand", 'export const later = import("./replay");'],
])("the linter refuses a circle of %s", async (_, line) => {
  expect(await brokenBy("lib/engine/card.ts", line)).toEqual([expect.stringMatching(/leads back here: replay\.ts/)]);
});

test("the linter follows a circle whose every link is a type, and passes an import that makes none", async () => {
  const file = "lib/server/plumbing/http/origins.ts";
  expect(await brokenBy(file, 'export type { Plumbing } from "../plumbing";')).toEqual([
    "This import leads back here: ../plumbing.ts → origins.ts.",
  ]);
  expect(await brokenBy(file, 'export type { Settings } from "../settings";')).toEqual([]);
});

test.each([
  ["plumbing/http/security-headers.ts", "../../features/players/names", "knows no feature"],
  ["plumbing/http/security-headers.ts", "../../../engine/card", "knows nothing of Golf"],
  ["features/games/verify.ts", "../daily/daily-deal", "the features before it"],
  ["features/admin/audit-log.ts", "../../services", "the features before it"],
  ["features/players/names.ts", "better-auth/cookies", "auth-adapter"],
])("the linter keeps %s from importing %s", async (file, source, reason) => {
  expect(await brokenBy(`lib/server/${file}`, `export type * from "${source}";`)).toEqual([
    expect.stringContaining(reason),
  ]);
});

test.each([
  ["board/scene.ts", "../table/use-keys"],
  ["learn/lessons.ts", "../match/names"],
])("the linter keeps components/%s from importing %s", async (file, source) => {
  expect(await brokenBy(`components/${file}`, `export type * from "${source}";`)).toEqual([
    expect.stringContaining("never another feature"),
  ]);
});
