import type { Daily } from "../../api/daily";
import { dealLayout, parseDealNumber } from "../../engine/deal-number";
import { formatLayout, parseLayout } from "../../engine/layout";
import { formatCourse, holeGameId, parseCourse } from "../../engine/round";
import { DEFAULT_RULES, isRules, RULE_SETS, type Rules } from "../../engine/rules";
import { holeGame, newCourse } from "../games/rounds";
import { gameOn, newGame, type SavedGame } from "../games/saved-game";
import type { Remote } from "../games/sync";
import { localDate } from "../local-date";
import { preferences } from "../preferences";
import { request } from "../request";
import { randomUuid } from "../uuid";
import { freshDeal } from "./fresh-deal";

/** Which game a page is for. */
export interface GameSource {
  /** Of the games that match, the one last played is shown. */
  matches(game: SavedGame): boolean;
  /** The game to begin when none matches. Its failure is shown to the player. */
  begin(): Promise<SavedGame>;
  /** How to ask the server for matching games, which may be too old to be among the latest. */
  remote?: Remote;
}

/** Puts a deal that nobody chose behind every game that was played, on any device. */
const BEFORE_ANY_PLAY = 1;

export const LATEST: GameSource = {
  matches: () => true,
  begin: async () => ({ ...gameOn(await freshDeal(preferences.get())), playedAt: BEFORE_ANY_PLAY }),
};

const nothing = (reason: string): GameSource => ({
  matches: () => false,
  begin: () => Promise.reject(new Error(reason)),
});

function layoutSource(rules: Rules, layout: string, number: string | null): GameSource {
  return {
    matches: (game) => game.rules === rules && game.layout === layout && game.round === null,
    begin: async () => newGame({ rules, layout, number }),
  };
}

function dailySource(rules: Rules, date: string): GameSource {
  return {
    matches: (game) => game.rules === rules && game.daily === date,
    async begin() {
      const { deal } = await request<Daily>("GET", `/api/daily?${new URLSearchParams({ rules, date })}`);
      return { ...gameOn(deal), daily: date };
    },
    remote: { daily: date },
  };
}

function roundSource(rules: Rules, course: string | null): GameSource {
  return {
    matches: (game) =>
      game.round !== null && (course === null || (game.round.course === course && game.rules === rules)),
    async begin() {
      const round = { id: holeGameId(randomUuid(), 0), hole: 1, course: course ?? (await newCourse(rules)) };
      return { ...holeGame(rules, round), playedAt: course === null ? BEFORE_ANY_PLAY : Date.now() };
    },
    remote: { course: course ?? "any" },
  };
}

function readAddress({ pathname, searchParams: query }: URL): GameSource {
  const [, page, part] = pathname.split("/");
  const isOwnChoice = page === "daily" || (page === "round" && !query.has("course"));
  const rules = query.get("rules") ?? (isOwnChoice ? preferences.get().rules : DEFAULT_RULES);
  if (page === "") return LATEST;
  if (!isRules(rules)) return nothing(`The rules in this link must be one of: ${RULE_SETS.join(", ")}.`);

  if (page === "daily") {
    const date = query.get("date") ?? localDate();
    return /^\d{4}-\d\d-\d\d$/.test(date)
      ? dailySource(rules, date)
      : nothing("The date in this link is not one. It should look like 2027-01-31.");
  }
  if (page === "round") {
    if (!query.has("course")) return roundSource(rules, null);
    const numbers = parseCourse(query.get("course")!);
    return numbers
      ? roundSource(rules, formatCourse(numbers))
      : nothing("This link does not hold nine deal numbers. It may have been cut short.");
  }
  if (page === "deal") {
    const number = parseDealNumber(part);
    return number
      ? layoutSource(rules, formatLayout(dealLayout(number)), String(number))
      : nothing("There is no deal of this number.");
  }
  const id = query.get("game");
  if (id)
    return {
      ...nothing("This game is not on this device, and the server has none of yours like it."),
      matches: (game) => game.id === id,
      remote: { id },
    };
  const layout = query.get("layout");
  return layout
    ? layoutSource(rules, formatLayout(parseLayout(layout)), null)
    : nothing("This link does not say which deal to play.");
}

/** The source for a table's address. It is read here and not on the server, so that any cached table page serves offline. */
export function sourceAt(url: URL): GameSource {
  try {
    return readAddress(url);
  } catch (error) {
    return nothing(`This link does not hold a whole deal: ${(error as Error).message}.`);
  }
}
