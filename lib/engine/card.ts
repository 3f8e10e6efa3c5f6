/** A card is 0–51: four times its rank (Ace 0 … King 12) plus its suit (clubs, diamonds, hearts, spades). */
export type Card = number;

export const RANK_CODES = "A23456789TJQK";
export const SUIT_CODES = "CDHS";
export const RANK_COUNT = 13;
export const DECK_SIZE = 52;
export const ACE = 0;
export const KING = 12;

export const cardOf = (rank: number, suit: number): Card => rank * 4 + suit;
export const rankOf = (card: Card): number => card >> 2;
export const suitOf = (card: Card): number => card & 3;

export const formatCard = (card: Card): string => RANK_CODES[rankOf(card)] + SUIT_CODES[suitOf(card)];

export function parseCard(code: string): Card | null {
  if (code.length !== 2) return null;
  const rank = RANK_CODES.indexOf(code[0]);
  const suit = SUIT_CODES.indexOf(code[1]);
  return rank < 0 || suit < 0 ? null : cardOf(rank, suit);
}
