// Card names with their articles and cases.
import { ACE, type Card, KING, rankOf, suitOf } from "../../engine/card";

type Case = "nominative" | "accusative" | "dative";
type Gender = "masculine" | "feminine" | "neuter";

export const RANKS = "Ass 2 3 4 5 6 7 8 9 10 Bube Dame König".split(" ");
export const RANK_WORDS = "Ass Zwei Drei Vier Fünf Sechs Sieben Acht Neun Zehn Bube Dame König".split(" ");
export const RANK_PLURALS =
  "Asse Zweien Dreien Vieren Fünfen Sechsen Siebenen Achten Neunen Zehnen Buben Damen Könige".split(" ");
export const SUITS = ["Kreuz", "Karo", "Herz", "Pik"];

const JACK = 10;

const DEFINITE: Record<Gender, Record<Case, string>> = {
  masculine: { nominative: "der", accusative: "den", dative: "dem" },
  feminine: { nominative: "die", accusative: "die", dative: "der" },
  neuter: { nominative: "das", accusative: "das", dative: "dem" },
};

const INDEFINITE: Record<Gender, Record<Case, string>> = {
  masculine: { nominative: "ein", accusative: "einen", dative: "einem" },
  feminine: { nominative: "eine", accusative: "eine", dative: "einer" },
  neuter: { nominative: "ein", accusative: "ein", dative: "einem" },
};

const genderOf = (rank: number): Gender =>
  rank === ACE ? "neuter" : rank === JACK || rank === KING ? "masculine" : "feminine";

/** "Bube" is a weak noun: "den Buben", "dem Buben". */
const noun = (rank: number, inCase: Case): string => (rank === JACK && inCase !== "nominative" ? "Buben" : RANKS[rank]);

export const definite = (rank: number, inCase: Case): string => DEFINITE[genderOf(rank)][inCase];
export const indefinite = (rank: number, inCase: Case): string => INDEFINITE[genderOf(rank)][inCase];
export const oneRank = (rank: number, inCase: Case): string => `${indefinite(rank, inCase)} ${noun(rank, inCase)}`;
export const theRank = (rank: number, inCase: Case): string => `${definite(rank, inCase)} ${noun(rank, inCase)}`;
export const theCard = (card: Card, inCase: Case): string =>
  `${definite(rankOf(card), inCase)} ${SUITS[suitOf(card)]}-${noun(rankOf(card), inCase)}`;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
