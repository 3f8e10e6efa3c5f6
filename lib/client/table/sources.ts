import { dealLayout, parseDealNumber } from "../../engine/deal-number";
import { kindOf } from "../../engine/game-kind";
import { formatLayout, parseLayout } from "../../engine/layout";
import { formatCourse, holeGameId, parseCourse } from "../../engine/round";
import { DEFAULT_RULES, isRules, type Rules } from "../../engine/rules";
import { hasStatus, request } from "../api/request";
import { Failure, type FailureCode } from "../failure";
import { descriptorOf } from "../games/kinds";
import { holeGame, newCourse } from "../games/rounds";
import { DEALT_UNASKED, gameOn, newGame, type SavedGame } from "../games/saved-game";
import type { Remote } from "../games/sync";
import { localDate } from "../local-date";
import { preferences } from "../preferences";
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

export const LATEST: GameSource = {
  matches: () => true,
  begin: async () => ({ ...gameOn(await freshDeal(preferences.get())), playedAt: DEALT_UNASKED }),
};

const failing = (error: unknown): GameSource => ({ matches: () => false, begin: () => Promise.reject(error) });
const nothing = (code: FailureCode): GameSource => failing(new Failure(code));

function layoutSource(rules: Rules, layout: string, number: string | null): GameSource {
  return {
    matches: (game) => game.rules === rules && game.layout === layout && !descriptorOf(game).isCarded,
    begin: async () => newGame({ rules, layout, number }),
  };
}

function dailySource(rules: Rules, date: string): GameSource {
  return {
    matches: (game) => game.rules === rules && game.daily === date,
    async begin() {
      const { deal } = await request("GET /api/daily", { query: { rules, date } }).catch((error: unknown) => {
        if (hasStatus(error, 404)) throw new Failure(date > localDate() ? "daily-not-begun" : "daily-too-old");
        throw hasStatus(error, 400) ? new Failure("link-bad-date") : error;
      });
      return { ...gameOn(deal), daily: date };
    },
    remote: { daily: date },
  };
}

function roundSource(rules: Rules, course: string | null): GameSource {
  return {
    matches(game) {
      const kind = kindOf(game);
      return kind.kind === "hole" && (course === null || (kind.round.course === course && game.rules === rules));
    },
    async begin() {
      const round = { id: holeGameId(randomUuid(), 0), hole: 1, course: course ?? (await newCourse(rules)) };
      return { ...holeGame(rules, round), playedAt: course === null ? DEALT_UNASKED : Date.now() };
    },
    remote: { course: course ?? "any" },
  };
}

function readAddress({ pathname, searchParams: query }: URL): GameSource {
  const [, page, part] = pathname.split("/");
  const isOwnChoice = page === "daily" || (page === "round" && !query.has("course"));
  const rules = query.get("rules") ?? (isOwnChoice ? preferences.get().rules : DEFAULT_RULES);
  if (page === "") return LATEST;
  if (!isRules(rules)) return nothing("link-bad-rules");

  if (page === "daily") {
    const date = query.get("date") ?? localDate();
    return /^\d{4}-\d\d-\d\d$/.test(date) ? dailySource(rules, date) : nothing("link-bad-date");
  }
  if (page === "round") {
    if (!query.has("course")) return roundSource(rules, null);
    const numbers = parseCourse(query.get("course")!);
    return numbers ? roundSource(rules, formatCourse(numbers)) : nothing("link-bad-course");
  }
  if (page === "deal") {
    const number = parseDealNumber(part);
    return number ? layoutSource(rules, formatLayout(dealLayout(number)), String(number)) : nothing("link-bad-number");
  }
  const id = query.get("game");
  if (id)
    return {
      ...nothing("game-not-found"),
      matches: (game) => game.id === id,
      remote: { id },
    };
  const layout = query.get("layout");
  return layout ? layoutSource(rules, formatLayout(parseLayout(layout)), null) : nothing("link-without-deal");
}

/** The source for a table's address. It is read here and not on the server, so that any cached table page serves offline. */
export function sourceAt(url: URL): GameSource {
  try {
    return readAddress(url);
  } catch (error) {
    return failing(error);
  }
}
