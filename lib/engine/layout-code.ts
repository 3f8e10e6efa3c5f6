// A layout as one word, for links and data files: a letter for each card. This is a stored format.
import { DECK_SIZE } from "./card";
import { type Layout, layoutOf } from "./layout";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

export const formatLayoutCode = (layout: Layout): string => layout.map((card) => LETTERS[card]).join("");

export function parseLayoutCode(code: string): Layout | null {
  if (code.length !== DECK_SIZE || ![...LETTERS].every((letter) => code.includes(letter))) return null;
  return layoutOf([...code].map((letter) => LETTERS.indexOf(letter)));
}
