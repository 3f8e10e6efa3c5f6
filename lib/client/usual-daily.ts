// Which rule set's daily is the player's, and what they have done of it.
import { addDays, isInTime } from "../api/calendar";
import type { DailyRecord } from "../api/daily";
import { resultOf } from "../engine/result";
import { DEFAULT_RULES, type Rules } from "../engine/rules";
import type { DailyNote, Run } from "./daily-sign";
import { isStarted, type SavedGame } from "./games/saved-game";
import type { Preferences } from "./preferences";
import { isOwnDeal } from "./table/path";

const hasEnded = (game: SavedGame): boolean => resultOf(game).first !== null;
const isDone = (games: SavedGame[], date: string, rules: Rules): boolean =>
  games.some((game) => game.daily === date && game.rules === rules && hasEnded(game));

/** Until they are chosen in this browser, they follow the latest daily or deal, which may be from another device. */
function ownRules({ rules, level }: Preferences, games: SavedGame[]): Rules {
  if (level === "chosen" || rules !== DEFAULT_RULES) return rules;
  return games.find((game) => (game.daily ? isStarted(game) : isOwnDeal(game, games)))?.rules ?? rules;
}

/**
 * A club's comes first, since a day missed there costs strokes. Someone in no club goes back to a daily that they have
 * begun. `games` come latest first.
 */
export function dailyRules(date: string, clubs: Rules[], preferences: Preferences, games: SavedGame[]): Rules {
  const own = ownRules(preferences, games);
  const begun = games.filter((game) => game.daily === date && isStarted(game)).map(({ rules }) => rules);
  const toPlay = clubs.filter((rules) => !isDone(games, date, rules));
  const choices = [toPlay, clubs, begun].find(({ length }) => length > 0) ?? [own];
  return choices.includes(own) ? own : choices[0];
}

const NO_RUN: Run = { through: "", days: 0 };

/** The server's streak, from a record that was asked for on `today`. */
export function countedRun({ finishedStreak, days }: DailyRecord, today: string): Run {
  const hasToday = days.some(({ date, finishedInTime }) => date === today && finishedInTime);
  return finishedStreak.current ? { through: addDays(today, hasToday ? 0 : -1), days: finishedStreak.current } : NO_RUN;
}

/** Adds this device's games to what the server has said. One that can no longer arrive in time adds nothing. */
export function dailyNote(
  { clubs = [], counted = NO_RUN }: Partial<DailyNote>,
  games: SavedGame[],
  today: string,
  now: number,
): DailyNote {
  const finished = games.flatMap((game) =>
    game.daily && game.daily <= today && isInTime(game.daily, now) && hasEnded(game) ? game.daily : [],
  );
  let streak = counted;
  for (const date of finished.sort()) {
    if (date > streak.through)
      streak = { through: date, days: addDays(date, -1) === streak.through ? streak.days + 1 : 1 };
  }
  const isPlayed = streak.through === today && clubs.every((rules) => isDone(games, today, rules));
  return { clubs, counted, streak, playedOn: isPlayed ? today : null };
}
