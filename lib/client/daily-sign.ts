// What the sign of today's daily shows. It is remembered, so that it is right from the first paint, and offline.
import { addDays } from "../api/calendar";
import type { Rules } from "../engine/rules";
import { Observable } from "./observable";
import { remembered } from "./remembered";

export const DAILY_NOTE = "daily";

/** `days` dates in a row, the last of which is `through`. */
export interface Run {
  through: string;
  days: number;
}

export interface DailyNote {
  /** The rule sets of the player's clubs. */
  clubs: Rules[];
  /** The streak as the server last gave it. */
  counted: Run;
  /** The same with what this device has finished since. */
  streak: Run;
  /** The date on which there was no daily left to play. */
  playedOn: string | null;
}

/** The note for as long as the page lasts, for a visitor who is no player yet, or a browser that stores nothing. */
export const pageNote = new Observable<DailyNote | null>(null);

export const readDailyNote = (): Partial<DailyNote> => Object(remembered.read(DAILY_NOTE) ?? pageNote.get());

/** A streak that reached yesterday still stands, since today can yet be played. */
export const streakOn = (today: string, { streak }: Partial<DailyNote>): number =>
  streak && streak.through >= addDays(today, -1) ? streak.days : 0;
