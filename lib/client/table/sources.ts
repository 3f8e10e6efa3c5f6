import { dealLayout, parseDealNumber } from "../../engine/deal-number";
import { kindOf } from "../../engine/game-kind";
import { formatLayout, parseLayout } from "../../engine/layout";
import { parseCourse } from "../../engine/round";
import { DEFAULT_RULES, isRules, RULE_SETS, type Rules } from "../../engine/rules";
import { hasStatus, request } from "../api/request";
import { getClient } from "../client";
import { Failure, type FailureCode } from "../failure";
import { descriptorOf } from "../games/kinds";
import { firstHole, newCourse } from "../games/rounds";
import { DEALT_UNASKED, gameOn, newGame, type SavedGame } from "../games/saved-game";
import type { Remote } from "../games/sync";
import { localDate } from "../local-date";
import { preferences } from "../preferences";
import { freshDeal } from "./fresh-deal";
import { endsInName, endsInNumber, wholeParameter, withoutPunctuation } from "./links";

/** Which game a page is for. */
export interface GameSource {
  /** Of the games that match, the one last played is shown. */
  matches(game: SavedGame): boolean;
  /** The game to begin when none matches. Its failure is shown to the player. */
  begin(): Promise<SavedGame>;
  /** How to ask the server for matching games, which may be too old to be among the latest. */
  remote?: Remote;
}

export const LATEST: GameSource = {
  // A daily or a round that was only opened is kept for its own page, and so is a hole of a match.
  matches: (game) => !game.match && (game.playedAt !== DEALT_UNASKED || kindOf(game).kind === "free"),
  begin: async () => ({ ...gameOn(await freshDeal(preferences.get())), playedAt: DEALT_UNASKED }),
};

const failing = (error: unknown): GameSource => ({ matches: () => false, begin: () => Promise.reject(error) });
const nothing = (code: FailureCode): GameSource => failing(new Failure(code));

function layoutSource(rules: Rules, layout: string, number: string | null): GameSource {
  return {
    matches: (game) => game.rules === rules && game.layout === layout && !descriptorOf(game).isCarded,
    begin: async () => ({ ...newGame({ rules, layout, number }), linked: true }),
  };
}

function dailySource(rules: Rules, date: string): GameSource {
  return {
    matches: (game) => game.rules === rules && game.daily === date,
    async begin() {
      const { deal, band } = await request("GET /api/daily", { query: { rules, date } }).catch((error: unknown) => {
        if (hasStatus(error, 404)) throw new Failure(date > localDate() ? "daily-not-begun" : "daily-too-old");
        throw hasStatus(error, 400) ? new Failure("link-bad-date") : error;
      });
      return { ...gameOn(deal), daily: date, band, playedAt: DEALT_UNASKED };
    },
    remote: { daily: date },
  };
}

/** The daily of the rule set that the player or their club plays, which then goes into the address. */
function usualDailySource(date: string): GameSource {
  let chosen: GameSource | undefined;
  return {
    matches: (game) => !!chosen?.matches(game),
    async begin() {
      const rules = await import("./choose-daily").then(
        ({ chooseDaily }) => chooseDaily(date),
        () => preferences.get().rules,
      );
      const address = new URL(location.href);
      address.searchParams.set("rules", rules);
      history.replaceState(null, "", address);
      chosen = dailySource(rules, date);
      return getClient().library.all().find(chosen.matches) ?? chosen.begin();
    },
    remote: { daily: date },
  };
}

/** The round last played, under the given rules or under any. */
function latestRoundSource(rules: Rules | undefined): GameSource {
  return {
    matches: (game) => kindOf(game).kind === "hole" && game.rules === (rules ?? game.rules),
    async begin() {
      const chosen = rules ?? preferences.get().rules;
      return { ...firstHole(chosen, await newCourse(chosen, "rising")), playedAt: DEALT_UNASKED };
    },
    remote: { course: "any", rules },
  };
}

function courseSource(rules: Rules, course: string): GameSource {
  return {
    matches: (game) => game.rules === rules && game.round?.course === course,
    async begin() {
      if (endsInNumber(course)) throw new Failure("link-cut-round");
      return { ...firstHole(rules, course), playedAt: Date.now() };
    },
    remote: { course, rules },
  };
}

function roundSource(rules: Rules | undefined, query: URLSearchParams): GameSource {
  const course = wholeParameter(query, "course");
  if (course === null && !endsInName(query, "course") && !endsInName(query, "rules")) return latestRoundSource(rules);
  const whole = course && parseCourse(course);
  return whole ? courseSource(rules ?? DEFAULT_RULES, whole) : nothing("link-cut-round");
}

function playSource(rules: Rules, query: URLSearchParams): GameSource {
  const id = wholeParameter(query, "game")?.toLowerCase();
  if (id) return { ...nothing("game-not-found"), matches: (game) => game.id === id, remote: { id } };
  const layout = wholeParameter(query, "layout");
  return layout ? layoutSource(rules, formatLayout(parseLayout(layout)), null) : nothing("link-without-deal");
}

function readAddress({ pathname, searchParams: query }: URL): GameSource {
  const [, page, part] = pathname.split("/");
  if (page === "") return LATEST;
  const rules = wholeParameter(query, "rules") ?? undefined;
  if (rules !== undefined && !isRules(rules)) {
    const isCut = page === "round" && !query.has("course") && RULE_SETS.some((name) => name.startsWith(rules));
    return nothing(isCut ? "link-cut-round" : "link-bad-rules");
  }

  if (page === "round") return roundSource(rules, query);
  if (page === "daily") {
    const date = wholeParameter(query, "date") ?? localDate();
    if (!/^\d{4}-\d\d-\d\d$/.test(date)) return nothing("link-bad-date");
    return rules ? dailySource(rules, date) : usualDailySource(date);
  }
  if (page !== "deal") return playSource(rules ?? DEFAULT_RULES, query);
  const number = parseDealNumber(withoutPunctuation(part));
  return number
    ? layoutSource(rules ?? DEFAULT_RULES, formatLayout(dealLayout(number)), String(number))
    : nothing("link-bad-number");
}

/** The source for a table's address. It is read here and not on the server, so that any cached table page serves offline. */
export function sourceAt(url: URL): GameSource {
  try {
    return readAddress(url);
  } catch (error) {
    return failing(error);
  }
}
