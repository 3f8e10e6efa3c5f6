import { describe, expect, test } from "vitest";
import { themesUnder } from "@/lib/engine/reason";
import { attemptPuzzle } from "@/lib/server/features/coach/attempt-puzzle";
import { nextPuzzle } from "@/lib/server/features/coach/next-puzzle";
import { readPuzzleRecord } from "@/lib/server/features/stats/puzzle-record";
import { USUAL_DATABASES } from "../support/databases";
import { absorb, setClock, suiteServices } from "../support/suite-services";
import { createPlayer } from "../support/use-cases";

describe.each(USUAL_DATABASES)("the record of puzzles on the %s database", (database) => {
  const services = suiteServices(database);

  test("it has the rating after each first answer and a tally by theme, and follows a guest", async () => {
    const { db } = services;
    const [guest, account] = [await createPlayer(db), await createPlayer(db, "Ann")];
    await nextPuzzle(services, guest, { rules: "wrap" }, "");
    const untried = themesUnder("wrap").map((theme) => ({ theme, tried: 0, solved: 0 }));
    const record = (player, rules = "wrap") => readPuzzleRecord(services, player, rules);
    expect(await record(guest)).toEqual({ rating: null, provisional: true, history: [], themes: untried });

    const puzzles = await db.puzzle.findMany({ where: { solution: { not: "" } }, orderBy: { id: "asc" }, take: 4 });
    const history = [];
    for (const [index, { id, solution }] of puzzles.slice(0, 3).entries()) {
      const at = `2030-01-0${index + 1}T12:00:00.000Z`;
      setClock(at);
      history.push({ at, rating: (await attemptPuzzle(services, guest, id, index === 1 ? "" : solution, "")).rating });
    }
    await attemptPuzzle(services, guest, puzzles[1].id, puzzles[1].solution, "");
    const themes = untried.map(({ theme }) => ({
      theme,
      tried: [0, 1, 2].filter((index) => puzzles[index].theme === theme).length,
      solved: [0, 2].filter((index) => puzzles[index].theme === theme).length,
    }));
    expect(await record(guest)).toEqual({ rating: history[2].rating, provisional: true, history, themes });
    expect((await record(guest, "strict")).themes.filter(({ tried }) => tried > 0)).toEqual([]);

    setClock("2030-01-09T12:00Z");
    await attemptPuzzle(services, account, puzzles[3].id, "", "");
    await absorb(services, guest, account);
    const rating = Math.round((await db.puzzleRating.findUniqueOrThrow({ where: { userId: account.id } })).rating);
    expect(await record(account)).toMatchObject({ rating, history: [...history, { rating }] });
  });
});
