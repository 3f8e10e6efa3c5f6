import { type Card, rankOf, suitOf } from "../../engine/card";

// Gender and number of cards. These are not messages, so the index leaves them out.
const RANKS = "Ás 2 3 4 5 6 7 8 9 10 Valete Dama Rei".split(" ");
const FACE_PLURALS: Record<string, string | undefined> = { Ás: "Ases", Valete: "Valetes", Dama: "Damas", Rei: "Reis" };
const SUITS = ["paus", "ouros", "copas", "espadas"];

export const isFeminine = (rank: number): boolean => RANKS[rank] === "Dama";
export const bareRank = (rank: number): string => RANKS[rank];
/** "Reis", but "cartas de valor 3", since "2 três" is hard to follow. */
export const pluralRank = (rank: number): string => FACE_PLURALS[RANKS[rank]] ?? `cartas de valor ${RANKS[rank]}`;
export const bareCard = (card: Card): string => `${RANKS[rankOf(card)]} de ${SUITS[suitOf(card)]}`;
export const theRank = (rank: number): string => `${isFeminine(rank) ? "a" : "o"} ${RANKS[rank]}`;
export const theCard = (card: Card): string => `${isFeminine(rankOf(card)) ? "a" : "o"} ${bareCard(card)}`;
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
/** A decimal under two takes the singular: "1,5 tacada". */
export const strokeWord = (amount: number): string => (Math.round(amount * 10) < 20 ? "tacada" : "tacadas");
