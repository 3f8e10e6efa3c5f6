import { expect, test } from "vitest";
import { type Lengths, spotOf, spreadOf } from "@/components/board/geometry";
import { placeCards } from "@/components/board/placements";
import { lessonOn } from "@/lib/client/lesson";
import { boardViewOf, runOnWaste, slotsTaken } from "@/lib/engine/board-view";
import { dealLayout } from "@/lib/engine/deal-number";
import { layoutOf, STOCK_INDEX } from "@/lib/engine/layout";
import { puzzleView } from "@/lib/engine/puzzle";
import { applyMoves, replayFrom, replayLog } from "@/lib/engine/replay";

const layout = dealLayout(1066n);
const viewAfter = (log: string, cards = layout) => boardViewOf(replayLog("strict", cards, log).step);

test.each([
  ["", 0],
  ["41d464", 1],
  ["41ddu", 1],
  ["dddr", 0],
])("after %j, neither the view nor the cards placed depend on the order of the face-down cards", (log, drawn) => {
  const hidden = STOCK_INDEX + drawn;
  const reordered = layoutOf([...layout.slice(0, hidden), ...layout.slice(hidden).reverse()]);
  const [view, other] = [viewAfter(log), viewAfter(log, reordered)];
  expect(other).toEqual(view);
  const placed = placeCards(view);
  expect([placed.length, placed.filter(({ card }) => card !== null).length]).toEqual([52, hidden]);
  expect(placed.slice(hidden).every(({ place, isHidden }) => place === "stock" && isHidden)).toBe(true);
});

test("a view gives the run, and the cards that moves would take", () => {
  expect(["", "41", "41d", "41d464"].map((log) => runOnWaste(viewAfter(log)))).toEqual([0, 2, 0, 3]);
  expect(slotsTaken(viewAfter("41d"), ["4", "6", "4", "d", "d"])).toEqual([18, 29, 17, 37, 38]);
  expect(slotsTaken(viewAfter("d".repeat(16)), ["d"])).toEqual([null]);
});

test("a puzzle that is cleared fans out the cards that show evenly about the middle", () => {
  const { start, options } = lessonOn("strict", "missed-win")!;
  const view = puzzleView(applyMoves(replayFrom(start.position), options[0].run).step);
  const turns = placeCards(view)
    .filter(({ isHidden }) => !isHidden)
    .map((card) => spotOf(card, spreadOf(view, false), {} as Lengths).turn);
  expect(turns).toHaveLength(options[0].run.length + 1);
  expect(Math.min(...turns)).toBeCloseTo(-Math.max(...turns));
});
