// A position late in a game, in which the stock's cards are known and their order is not.
import { type BoardView, boardViewOf } from "./board-view";
import { type Card, DECK_SIZE, formatCard, parseCard } from "./card";
import { COLUMN_CARDS, COLUMN_HEIGHT, layoutOf, STOCK_INDEX, STOCK_SIZE } from "./layout";
import type { Position } from "./position";
import { type Step, wastePile } from "./replay";
import type { Rules } from "./rules";

/** `Face` is a card, or its code in the API and the database. */
export interface PuzzlePosition<Face = Card> {
  rules: Rules;
  /** Each column from buried to exposed. */
  columns: Face[][];
  waste: Face;
  /** The stock's cards, sorted. */
  unseen: Face[];
}

const withFaces = <From, To>(puzzle: PuzzlePosition<From>, convert: (face: From) => To): PuzzlePosition<To> => ({
  rules: puzzle.rules,
  columns: puzzle.columns.map((cards) => cards.map(convert)),
  waste: convert(puzzle.waste),
  unseen: puzzle.unseen.map(convert),
});

export const formatPuzzle = (puzzle: PuzzlePosition): PuzzlePosition<string> => withFaces(puzzle, formatCard);
export const parsePuzzle = (puzzle: PuzzlePosition<string>): PuzzlePosition =>
  withFaces(puzzle, (code) => parseCard(code)!);

/** A position that the rules can be applied to. The cards that have gone fill the rest of its layout in no true order. */
export function puzzleStart({ rules, columns, waste, unseen }: PuzzlePosition): Position {
  const present = [...columns.flat(), waste, ...unseen];
  const gone = Array.from({ length: DECK_SIZE }, (_, card) => card).filter((card) => !present.includes(card));
  const dealt = columns.flatMap((cards) => [...cards, ...gone.splice(0, COLUMN_HEIGHT - cards.length)]);
  const layout = layoutOf([...dealt, ...gone, waste, ...unseen]);
  return { rules, layout, heights: columns.map(({ length }) => length), drawn: STOCK_SIZE - unseen.length, waste };
}

/** The board at a step from `puzzleStart`. The cards that went earlier are under the waste, and are not shown. */
export function puzzleView(step: Step): BoardView {
  const view = boardViewOf(step);
  const { heights, drawn, layout } = step.position;
  const shown = wastePile(step);
  const isOnWaste = (slot: number): boolean =>
    slot < COLUMN_CARDS
      ? slot % COLUMN_HEIGHT >= heights[Math.floor(slot / COLUMN_HEIGHT)]
      : slot < STOCK_INDEX + drawn;
  const earlier = [...layout.keys()].filter((slot) => isOnWaste(slot) && !shown.includes(layout[slot]));
  return {
    ...view,
    cards: view.cards.map((card, slot) => (earlier.includes(slot) ? null : card)),
    waste: [...earlier, ...view.waste],
  };
}
