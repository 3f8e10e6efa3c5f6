// What the table says, on screen and to screen readers.
import { cardName, rankName, rankOf } from "../engine/card";
import { COLUMNS } from "../engine/layout";
import { type CardMove, columnOf, isColumnMove, type Move } from "../engine/move";
import {
  cardsInColumn,
  cardsLeft,
  exposedCard,
  playableColumns,
  type Position,
  scoreOf,
  statusOf,
  stockLeft,
} from "../engine/position";
import { HOLES } from "../engine/round";
import type { SavedGame } from "./games/saved-game";
import { formatDate } from "./local-date";

export const DIFFICULTY_NAMES = { easy: "Easy", medium: "Medium", hard: "Hard" };

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

/** With a true minus sign, which screen readers speak. */
export const formatScore = (score: number): string => String(score).replace("-", "−");

/** Rounding never turns a slim chance into none, or a good one into certainty. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.01) return "under 1%";
  return chance > 0.99 && chance < 0.99999 ? "over 99%" : `${Math.round(chance * 100)}%`;
}

export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

export function againstPar(score: number, par: number): string {
  return score === par ? "level par" : `${Math.abs(score - par)} ${score < par ? "under" : "over"} par`;
}

export function dealTitle({ daily, round, number }: Pick<SavedGame, "daily" | "round" | "number">): string {
  if (daily) return `Daily, ${formatDate(daily, { day: "numeric", month: "short" })}`;
  if (round) return `Hole ${round.hole} of ${HOLES}`;
  return number ? `Deal ${number}` : "Practice deal";
}

export function describeColumn(position: Position, column: number): string {
  const [exposed, ...buried] = cardsInColumn(position, column).reverse().map(cardName);
  return `Column ${column + 1}: ${exposed === undefined ? "empty" : [exposed, ...buried].join(", then ")}.`;
}

export function describeExposed(position: Position): string {
  const cards = COLUMNS.map((column) => exposedCard(position, column));
  return `Columns 1 to 7: ${cards.map((card) => (card === null ? "empty" : rankName(rankOf(card)))).join(", ")}.`;
}

export const describeWaste = (position: Position): string =>
  `Waste: ${cardName(position.waste)}. ${count(stockLeft(position), "card")} in the stock, ${cardsLeft(position)} in the columns.`;

/** A move as advice: "draw from the stock", "play the 7 of spades from column 4". */
export function describeMove(position: Position, move: CardMove): string {
  if (move === "d") return "draw from the stock";
  return `play the ${cardName(exposedCard(position, columnOf(move))!)} from column ${move}`;
}

function announceChange(position: Position, move: Move): string {
  const waste = cardName(position.waste);
  if (move === "d") return `Drew ${waste}. ${stockLeft(position)} left in the stock.`;
  if (!isColumnMove(move)) return `${move === "r" ? "Restarted" : "Taken back"}. The waste is ${waste}.`;
  const uncovered = exposedCard(position, columnOf(move));
  return `Played ${waste}. Column ${move} ${uncovered === null ? "is empty" : `now shows ${cardName(uncovered)}`}.`;
}

/** What a move did, given the position after it. */
export function announceMove(position: Position, move: Move): string {
  const change = announceChange(position, move);
  const status = statusOf(position);
  if (status === "won") return `${change} You won, with a score of ${formatScore(scoreOf(position))}.`;
  if (status === "lost")
    return `${change} No moves left. The game ends with ${count(cardsLeft(position), "card")} in the columns.`;
  return playableColumns(position).length === 0 ? `${change} Nothing fits.` : change;
}
