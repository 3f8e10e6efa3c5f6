// npm passes over a package's own lock file when it installs a tarball or a git URL, so the manifest alone must fix
// every version. tests/packaging.sh checks real installs.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const { dependencies, bundleDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));

test("each package that an install needs is inside the tarball, or is pinned to the version that was tested", () => {
  const loose: string[] = [];
  const needed = Object.entries<string>(dependencies).filter(([name]) => !bundleDependencies.includes(name));
  for (const [name, range] of needed) {
    const locked = packages[`node_modules/${name}`];
    if (![range, dependencies[name]].includes(locked.version)) loose.push(`${name}@${range}`);
    needed.push(...Object.entries<string>(locked.dependencies ?? {}));
  }
  expect(needed.length).toBeGreaterThan(10);
  expect(loose, "name it, or what needs it, in bundleDependencies").toEqual([]);
});
