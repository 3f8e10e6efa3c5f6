import { type Card, RANK_CODES, rankOf, suitOf } from "@/lib/engine/card";
import { rankLabel } from "@/lib/messages/cards";

// Clubs, diamonds, hearts and spades, each 100 units square.
const SUIT_PATHS = [
  "M50 2a22 22 0 0 1 17 36 22 22 0 1 1-12 33q1 17 13 27H32q12-10 13-27a22 22 0 1 1-12-33A22 22 0 0 1 50 2Z",
  "M50 0Q68 28 91 50 68 72 50 100 32 72 9 50 32 28 50 0Z",
  "M50 96C38 76 3 58 3 30 3 15 14 5 27 5c11 0 20 7 23 18C53 12 62 5 73 5c13 0 24 10 24 25 0 28-35 46-47 66Z",
  "M50 1C61 21 95 37 95 60c0 13-10 21-21 21-8 0-15-4-19-10q1 17 13 27H32q12-10 13-27c-4 6-11 10-19 10C15 81 5 73 5 60 5 37 39 21 50 1Z",
];

const [LEFT, MIDDLE, RIGHT] = [27, 50, 73];
const sides = (...rows: number[]): number[][] =>
  rows.flatMap((row) => [
    [LEFT, row],
    [RIGHT, row],
  ]);
const middle = (...rows: number[]): number[][] => rows.map((row) => [MIDDLE, row]);

/** Where the pips of 2 to 10 stand: across in card units, and down in sixths of the space below the strip. */
const PIPS = [
  middle(0.5, 5.5),
  middle(0, 3, 6),
  sides(0.5, 5.5),
  [...sides(0, 6), ...middle(3)],
  sides(0, 3, 6),
  [...sides(0, 3, 6), ...middle(1.5)],
  [...sides(0, 3, 6), ...middle(1.5, 4.5)],
  [...sides(0, 2, 4, 6), ...middle(3)],
  [...sides(0, 2, 4, 6), ...middle(1, 5)],
];

const pip = (card: Card, x: number, y: number, size: number, className = ""): string =>
  `<path class="${className}" d="${SUIT_PATHS[suitOf(card)]}" transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})"/>`;

function picture(card: Card): string {
  const rank = rankOf(card);
  if (rank === 0) return pip(card, MIDDLE, 86, 58);
  if (rank > PIPS.length) return `<use href="#court-${RANK_CODES[rank]}" x="9" y="42" width="82" height="90"/>`;
  return PIPS[rank - 1].map(([x, row]) => pip(card, x, 55 + row * 11, rank < 6 ? 24 : 20)).join("");
}

/** A card's face, as markup. Styles choose between the picture and one bold suit, by how large the board is. */
export const cardFace = (card: Card): string =>
  `<svg viewBox="0 0 100 140" class="card-face" data-suit="${suitOf(card)}">` +
  `<text class="card-rank" x="7" y="35">${rankLabel(rankOf(card))}</text>` +
  `<path class="card-index-suit" d="${SUIT_PATHS[suitOf(card)]}"/>` +
  `${pip(card, MIDDLE, 99, 58, "card-bold-suit")}<g class="card-picture">${picture(card)}</g></svg>`;
