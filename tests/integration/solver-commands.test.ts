import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { formatBoard, MAX_BOARD_FILE_BYTES } from "@/lib/engine/board-file";
import { parseLayout } from "@/lib/engine/layout";
import { lineOutcome } from "@/lib/engine/outcome";
import { replayLog } from "@/lib/engine/replay";
import type { Rules } from "@/lib/engine/rules";
import { referenceDeals } from "../support/fixtures";
import { runGolf, spawnGolf } from "../support/site";

const folder = mkdtempSync(join(tmpdir(), "golf-boards-"));
afterAll(() => rmSync(folder, { recursive: true }));

function fileWith(name: string, contents: string | Uint8Array) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const objectsIn = (stdout: string) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const boardOf = (index: number) => formatBoard(parseLayout(referenceDeals[index].layout));
const outcomeOf = (rules: Rules, index: number, moves: string) =>
  lineOutcome(replayLog(rules, parseLayout(referenceDeals[index].layout), moves));

async function golfJson(...args: string[]) {
  const { code, stdout } = await runGolf([...args, "--json"]);
  expect(code).toBe(0);
  return objectsIn(stdout);
}

test("deal prints board text, or a layout", async () => {
  expect(await runGolf(["deal", "1"])).toMatchObject({ code: 0, stdout: boardOf(0) });
  expect(await golfJson("deal", "2")).toEqual([{ number: "2", layout: referenceDeals[1].layout }]);
});

test("solve gives each numbered deal's best score and a route to it, under strict rules by default", async () => {
  const results = await golfJson("solve", "--deals", "1-40");
  const scores = referenceDeals.slice(0, 40).map(({ best }) => best.strict);
  expect(results.map(({ winnable, best }) => [winnable, best])).toEqual(scores.map((best) => [best <= 0, best]));
  expect(results.map(({ route }, index) => outcomeOf("strict", index, route).score)).toEqual(scores);
});

test("--verdict gives a winning route or null, and no score", async () => {
  const results = await golfJson("solve", "--deals", "1-20", "--rules", "queens", "--verdict");
  expect(results).toHaveLength(20);
  results.forEach((result, index) => {
    const winnable = referenceDeals[index].best.queens <= 0;
    expect(result).toEqual({ winnable, route: winnable ? expect.any(String) : null, number: String(index + 1) });
    if (winnable) expect(outcomeOf("queens", index, result.route).status).toBe("won");
  });
});

test("files and standard input are solved in the order given", async () => {
  const layouts = fileWith("layouts.txt", `${referenceDeals[0].layout}\n${referenceDeals[1].layout}\n`);
  const wide = fileWith("wide.txt", Buffer.from(`\uFEFF${boardOf(3)}`, "utf16le"));
  const { child, finished } = spawnGolf(["solve", layouts, "-", wide, "--rules", "wrap", "--json"], {});
  child.stdin.end(boardOf(2));
  const scores = objectsIn((await finished).stdout).map(({ best }) => best);
  expect(scores).toEqual(referenceDeals.slice(0, 4).map(({ best }) => best.wrap));
});

test("results stream, and the command ends quietly when its reader does", async () => {
  const { child, finished } = spawnGolf(["solve", "--deals", "1-99999999999"], {});
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await finished).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Deal 1: not winnable, best score/) });
});

test.each(["caddie", "longest-run"])("the %s player's moves replay to its score", async (player) => {
  const games = await golfJson("play", "--deals", "1-5", "--rules", "wrap", "--player", player);
  expect(games).toHaveLength(5);
  games.forEach(({ moves, score }, index) => {
    expect(outcomeOf("wrap", index, moves)).toMatchObject({ score, status: score <= 0 ? "won" : "lost" });
  });
});

test("the caddie plays to win unless it is told to play for score", async () => {
  const [usual, toWin, forScore] = await Promise.all(
    [[], ["--goal", "win"], ["--goal", "score"]].map((goal) => golfJson("play", "--deals", "1-8", ...goal)),
  );
  expect(usual).toEqual(toWin);
  const total = (games) => games.reduce((sum, { moves }, index) => sum + outcomeOf("strict", index, moves).score, 0);
  expect(total(forScore)).toBeLessThan(total(toWin));
});

test("research finds the same on any number of threads, and writes its data file", async () => {
  const study = ["research", "--deals", "1-120", "--caddie-deals", "3"];
  const out = join(folder, "study.json");
  const findings = await golfJson(...study, "--threads", "1");
  const { stdout } = await runGolf([...study, "--threads", "3", "--out", out]);

  const winnable = referenceDeals.slice(0, 120).filter(({ best }) => best.queens <= 0).length / 120;
  expect(findings[1]).toMatchObject({ rules: "queens", winnable: { value: winnable }, caddieWins: { deals: 3 } });
  expect(stdout).toContain(`${(100 * winnable).toFixed(2)}%`);
  expect(JSON.parse(readFileSync(out, "utf8"))).toMatchObject({ deals: 120, caddieDeals: 3, findings });
});

test.each([
  ["A deal number is", ["deal", "0"]],
  ["A deal number is", ["solve", "--deals", "1-x"]],
  ["ends before it starts", ["play", "--deals", "9-3"]],
  ["Allowed choices", ["solve", "--deals", "1", "--rules", "easy"]],
  ["Allowed choices", ["play", "--deals", "1", "--player", "me"]],
  ["once it has ended", ["review", "--deals", "1", "--moves", "d4"]],
  ["at index 0 is illegal", ["review", "--deals", "1", "--moves", "1"]],
  ["one deal, not 2", ["review", "--deals", "1-2", "--moves", "d"]],
  ["not both", ["solve", "board.txt", "--deals", "1"]],
  ["use --deals 17", ["solve", "17"]],
  ["folder, not a file", ["solve", folder]],
  [
    "twice.txt: Line 4: 2H appears twice",
    ["solve", fileWith("good.txt", boardOf(0)), fileWith("twice.txt", boardOf(0).replace("KD", "2H"))],
  ],
  ["too large", ["solve", fileWith("large.txt", Buffer.alloc(MAX_BOARD_FILE_BYTES + 1, " "))]],
  ["Cannot write", ["research", "--out", join(folder, "absent", "study.json")]],
  ["whole number from 1", ["research", "--threads", "0"]],
])("bad input exits with 2 and says %j", async (message, args) => {
  expect(await runGolf(args)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});
