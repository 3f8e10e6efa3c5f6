import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { lessonOn, moralOf, nextOfBest } from "@/lib/client/lesson";
import { holeAfter, holeToPlay, opensWithLesson, tourProgress } from "@/lib/client/tour";
import { parseLayout } from "@/lib/engine/layout";
import { medalEarned } from "@/lib/engine/medal";
import { cardsLeft, playableColumns, startPosition } from "@/lib/engine/position";
import { randomFrom } from "@/lib/engine/random";
import { THEMES, themesUnder } from "@/lib/engine/reason";
import { positionAfterMoves } from "@/lib/engine/replay";
import { resultOf } from "@/lib/engine/result";
import { RULE_SETS } from "@/lib/engine/rules";
import { COURSES } from "@/lib/engine/tour/courses";
import { ALL_HOLES, holeOf, holesOf } from "@/lib/engine/tour/holes";
import { flawOf } from "@/lib/solver/aims";
import { play } from "@/lib/solver/caddie";
import { formOf } from "@/lib/solver/crowd";
import { solve } from "@/lib/solver/solve";
import { weigh } from "@/lib/solver/strokes/options";
import { aimAt } from "@/lib/solver/tour/build-holes";
import { viewOf } from "@/lib/solver/view";
import { referenceGame } from "../support/reference-games";
import { bestRoute, losingLine, plainWin } from "../support/routes";
import { played } from "../support/saved-games";
import { scoreOnStopping } from "../support/stock";

test("the holes are the ones that were released", () => {
  const layouts = ALL_HOLES.map(({ layout }) => layout);
  expect(new Set(layouts).size).toBe(3 * 81);
  expect(createHash("sha256").update(layouts.join()).digest("hex").slice(0, 16)).toBe("39c46867661d4acf");
});

describe.each(RULE_SETS)("under %s rules", (rules) => {
  test("the Tour falls evenly from 85% or more to about 15%, and the caddie wins every hole", () => {
    const chances = holesOf(rules).map((hole, at) => {
      const layout = parseLayout(hole.layout);
      const form = formOf(rules, layout);
      expect(flawOf(rules, layout, aimAt(Math.floor(at / 9), Math.floor(at / 3) % 3), form)).toBeNull();
      expect(hole.chance).toBeCloseTo(form.winRate, 3);
      expect(hole.best).toBe(solve(startPosition(rules, layout)).best);
      expect(play(startPosition(rules, layout)).score).toBeLessThanOrEqual(0);
      return hole.chance;
    });
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    expect(chances[8]).toBeGreaterThanOrEqual(0.85);
    expect(Math.abs(chances[80] - 0.15)).toBeLessThanOrEqual(0.02);
  });

  test("there is a lesson on every theme that can come up, and on no other", () => {
    expect(THEMES.filter((theme) => lessonOn(rules, theme))).toEqual(themesUnder(rules));
  });

  test.each(themesUnder(rules))("what the lesson on %s says is true", (theme) => {
    const lesson = lessonOn(rules, theme)!;
    const { position } = lesson.start;
    expect(position.rules).toBe(rules);
    expect(weigh(viewOf(position))).toEqual({ options: lesson.options, exact: true });

    let guided = "";
    for (let [move] = nextOfBest(lesson, ""); move && move !== "d"; [move] = nextOfBest(lesson, guided)) guided += move;
    const scoreAfter = (run: string) => scoreOnStopping(positionAfterMoves(position, run));
    const moral = moralOf(lesson, guided);
    expect(moral).toMatchObject({ isRight: true, worse: lesson.trap, reason: { code: theme } });
    expect(moral.lost).toBeGreaterThanOrEqual(0.5);
    // The first lesson says that the board was cleared.
    expect(cardsLeft(positionAfterMoves(position, guided)) === 0).toBe(theme === "missed-win");

    // Whatever is played, in whatever order, is judged as a plain search judges it.
    const tries = [""];
    for (const run of tries) {
      const [{ isRight, lost }, truth] = [moralOf(lesson, run), scoreAfter(run) - scoreAfter(guided)];
      expect(isRight ? 0 : lost).toBeCloseTo(truth, 2);
      tries.push(...playableColumns(positionAfterMoves(position, run)).map((column) => run + (column + 1)));
    }
  });
});

describe("a hole's medal", () => {
  const hole = holesOf("strict")[40];
  const [best, win, rout] = [bestRoute(hole), plainWin(hole), losingLine(hole)];
  const on = (...lines: string[]) => played({ rules: hole.rules, layout: hole.layout, lines });
  const losses = Array.from(
    { length: 60 },
    (_, seed) => referenceGame("careless", "strict", parseLayout(hole.layout), randomFrom([seed])).moves,
  );
  const scoring = (score: number) => losses.find((line) => resultOf(on(line)).final!.score === score)!;
  const near = scoring(1) ?? scoring(2);

  test.each([
    ["the best score", [best], "gold"],
    ["a win", [win], "silver"],
    ["a near miss", [near], "bronze"],
    ["a rout", [rout], null],
    ["a game under way", [best.slice(0, -1)], null],
    ["the best score after undoing and restarting", [`dduu${rout}r${best}`], "gold"],
    ["the best score after a hint", [`h${best}`], "bronze"],
    ["the best score, with a hint on another device", ["h", best], "bronze"],
    ["a rout after a hint", [`h${rout}`], null],
    ["a near miss between two routs", [`${rout}r${near}r${rout}`], "bronze"],
  ])("for %s", (_, lines, medal) => {
    expect(medalEarned(on(...lines), hole)).toBe(medal);
  });

  test("is the best of this device's games and the server's word, on that layout and rule set alone", () => {
    const medalWith = (games, saved = null) =>
      tourProgress("strict", games, { courses: COURSES.map(({ id }) => ({ id, medals: Array(9).fill(saved) })) })[4]
        .holes[4].medal;
    expect(holeOf(on(win))).toBe(hole);
    expect(medalWith([on(win), on(near)])).toBe("silver");
    expect(medalWith([on(win)], "bronze")).toBe("silver");
    expect(medalWith([on(win)], "gold")).toBe("gold");
    expect(medalWith([{ ...on(best), rules: "wrap" }])).toBeNull();
  });
});

test("the way on is the first hole without a medal, by way of its course's lesson, and then the first without gold", () => {
  const holes = holesOf("wrap");
  const progressWith = (medalAt: (at: number) => string | null) =>
    tourProgress("wrap", [], {
      courses: COURSES.map(({ id }, course) => ({
        id,
        medals: Array.from({ length: 9 }, (_, hole) => medalAt(course * 9 + hole)),
      })),
    });
  const oneCourse = progressWith((at) => (at < 9 ? "bronze" : null));
  expect(oneCourse.map(({ hasTrophy }) => hasTrophy)).toEqual([true, ...Array(8).fill(false)]);
  expect(holeToPlay(oneCourse)).toBe(holes[9]);
  expect([0, 9, 10].map((at) => opensWithLesson(holes[at], oneCourse))).toEqual([false, true, false]);
  expect(holeToPlay(progressWith((at) => (at === 30 ? "silver" : "gold")))).toBe(holes[30]);
  expect(holeToPlay(progressWith(() => "gold"))).toBeUndefined();
  expect([holeAfter(holes[8]), holeAfter(holes[80])]).toEqual([holes[9], undefined]);
});
