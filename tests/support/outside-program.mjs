// Run in a folder that has the package installed, with a site's address. It takes the program from that site's
// /developers, type-checks it as strictly as Node resolves modules, runs it, and prints what it printed.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { examplesOn } from "./examples.mjs";

const [site] = process.argv.slice(2);
const { code } = (await examplesOn(site)).package;

// These would pass if the declarations had decayed to `any`.
const MISTAKES = `
// @ts-expect-error
golf.request("GET /api/daily", { query: { rules: "chess" } });
// @ts-expect-error
outcome.score.length;
// @ts-expect-error
solve(layout);
// @ts-expect-error
startPosition(rules, parseLayout(layout)).nothing;
`;
writeFileSync("program.mts", code + MISTAKES);
writeFileSync("program.mjs", code);

const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "--skipDefaultLibCheck"];
execFileSync(process.execPath, [tsc, ...options, "program.mts"], { stdio: ["ignore", 2, 2] });
execFileSync(process.execPath, ["program.mjs"], { stdio: "inherit" });
