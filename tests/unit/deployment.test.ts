// What can be read from the files. tests/packaging.sh makes real installs, and runs the Dockerfile's commands.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSettings, SETTING_NAMES } from "@/lib/server/plumbing/settings";

const read = (file: string) => readFileSync(file, "utf8");

test("direct dependencies are pinned to the tested versions, and none is bundled", () => {
  const { dependencies, devDependencies, bundleDependencies } = JSON.parse(read("package.json"));
  const { packages } = JSON.parse(read("package-lock.json"));
  // A global install never fetches the peers of a bundled package, and better-auth's are Next.js and React.
  expect(bundleDependencies).toBeUndefined();
  for (const [name, version] of Object.entries({ ...dependencies, ...devDependencies }))
    expect(packages[`node_modules/${name}`].version, name).toBe(version);
});

test("compose.yaml passes on each setting that the image does not fix, and trusts a proxy on the host", () => {
  const compose = read("compose.yaml");
  const passed = Object.fromEntries([...compose.matchAll(/^ +([A-Z_]+): (.*)$/gm)].map(([, ...pair]) => pair));
  const fixed = /^ENV .*/m.exec(read("Dockerfile"))![0];
  expect(SETTING_NAMES.filter((name) => !(name in passed) && !fixed.includes(` ${name}=`))).toEqual([]);

  const withNothingSet = passed.GOLF_TRUSTED_PROXIES.replace(/\$\{.*\}/, "");
  const [, gateway] = /gateway: (\S+)/.exec(compose)!;
  expect(readSettings({ GOLF_TRUSTED_PROXIES: withNothingSet }).trustedProxies).toEqual([gateway]);
});
