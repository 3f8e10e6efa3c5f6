import { z } from "zod";
import { BOTS, MATCH_LENGTHS } from "../engine/match";
import { HOLES } from "../engine/round";
import { invite, moves, rowId, rules, rulesOrDefault } from "./fields";
import type { Operation } from "./operation";

const bot = z.enum(BOTS);
const hole = z.int().min(1).max(HOLES);
const status = z.enum(["waiting", "playing", "over"]);

const seated = z.object({
  seat: z.int().describe("Stays the same for the whole match."),
  name: z.string().nullable(),
  isYou: z.boolean(),
  bot: bot.nullable(),
});

const player = seated.extend({
  isHost: z.boolean(),
  hasLeft: z.boolean(),
  isAway: z.boolean().describe("Has gone quiet in the lobby, or run out of time on a hole. Nobody waits for them."),
  cardsLeft: z.int(),
  stockLeft: z.int(),
  scores: z.array(z.int().nullable()).describe("One for each hole; null until this player has ended it."),
  conceded: z.array(z.int()).describe("The holes that ended by the idle limit, by being away, or by leaving."),
  total: z.int(),
  deadline: z.iso.datetime().nullable().describe("When this person's hole is conceded, unless they move first."),
});
export type MatchPlayer = z.infer<typeof player>;

const match = z.object({
  id: z.guid(),
  rules,
  holes: z.int(),
  status,
  hole,
  revision: z.int().describe("Rises with each change, so that answers and events can be put in order."),
  invite: z.string().nullable().describe("Null once the match has started."),
  hasRematch: z.boolean().describe("Whether a rematch's lobby is waiting to be joined."),
  rematch: z
    .enum(["open", "joined", "started", "removed"])
    .nullable()
    .describe("How a rematch that is not yet over stands for the caller. `started` means without them."),
  you: z
    .object({
      columns: z.array(z.array(z.string())).describe("Each from buried to exposed."),
      waste: z.string(),
      stockLeft: z.int(),
      moves: z.string(),
      seen: z.array(z.string()).describe("The hole's layout, as far as the last card that the caller has drawn."),
    })
    .nullable(),
  players: z.array(player),
});
export type Match = z.infer<typeof match>;

const endedHole = z.object({
  hole,
  layout: z.string(),
  players: z.array(
    seated.extend({
      moves: z.string().nullable().describe("Null for a player who has been deleted."),
      score: z.int(),
      conceded: z.boolean(),
    }),
  ),
});
export type EndedHole = z.infer<typeof endedHole>;

const summary = match.pick({ id: true, rules: true, holes: true, status: true, hole: true, players: true });
export type MatchSummary = z.infer<typeof summary>;

const preview = match.pick({ rules: true, holes: true, status: true }).extend({
  id: z.guid().nullable().describe("Given only to one who has a seat."),
  host: z.string().nullable().describe("The host's name."),
  size: z.int().describe("How many seats are taken."),
});
export type MatchPreview = z.infer<typeof preview>;

const flag = z.enum(["true", "false"], "must be true or false").optional();
const made = z.object({ id: z.guid() });
const params = z.object({ id: rowId });
const member = { access: "player", params, response: match } as const;

export const matches = {
  create: {
    method: "post",
    path: "/api/matches",
    summary: "Open a lobby, as its host",
    access: "player",
    failures: ["rate_limited"],
    body: z.object({ rules: rulesOrDefault, holes: z.literal(MATCH_LENGTHS, "must be 1, 3 or 9") }),
    response: made.extend({ invite: z.string() }),
  },
  list: {
    method: "get",
    path: "/api/matches",
    summary: "List the player's latest matches, those not yet over first",
    access: "player",
    query: z.object({ open: flag.describe("Lists only those that the player is still in, any under way first.") }),
    response: z.object({ matches: z.array(summary) }),
  },
  preview: {
    method: "post",
    path: "/api/matches/preview",
    summary: "Say which match an invite is for, and whether it has started",
    access: "optional",
    failures: ["not_found"],
    body: z.object({ invite }),
    response: preview,
  },
  join: {
    method: "post",
    path: "/api/matches/join",
    summary: "Take a seat in a lobby. One who has a seat already is told the match's id",
    access: "player",
    failures: ["not_found", "match_full", "match_started", "rate_limited"],
    body: z.object({ invite }),
    response: made,
  },
  read: { ...member, method: "get", path: "/api/matches/{id}", summary: "Read a match", failures: ["not_found"] },
  events: {
    ...member,
    method: "get",
    path: "/api/matches/{id}/events",
    summary: "Follow a match: each event is the whole of it, starting with how it stands now",
    failures: ["not_found", "rate_limited"],
    query: z.object({ quiet: flag.describe("The open stream does not count as being present in the lobby.") }),
    events: true,
  },
  attend: {
    ...member,
    method: "post",
    path: "/api/matches/{id}/presence",
    summary: "Say that the player is there: still in the lobby, or back after being away",
    failures: ["not_found"],
  },
  addBot: {
    ...member,
    method: "post",
    path: "/api/matches/{id}/seats",
    summary: "Seat the caddie or a reference player",
    failures: ["not_found", "not_host", "match_full", "match_started"],
    body: z.object({ bot }),
  },
  unseat: {
    ...member,
    method: "delete",
    path: "/api/matches/{id}/seats/{seat}",
    summary: "Take a bot or another player out of the lobby. Removing a player replaces the invite",
    failures: ["not_found", "not_host", "match_started"],
    params: params.extend({ seat: z.string().regex(/^\d{1,9}$/, "must be a seat's number") }),
  },
  start: {
    ...member,
    method: "post",
    path: "/api/matches/{id}/start",
    summary: "Deal the first hole. Doing so again changes nothing",
    failures: ["not_found", "not_host", "too_few_players", "busy"],
  },
  move: {
    ...member,
    method: "put",
    path: "/api/matches/{id}/moves",
    summary: "Send a hole's whole log so far. A new draw must come last, and is final",
    failures: ["not_found", "log_differs", "hole_not_open", "illegal_move"],
    body: z.object({ hole, moves }),
  },
  leave: {
    ...member,
    method: "post",
    path: "/api/matches/{id}/leave",
    summary: "Give up a seat in the lobby or, once play has begun, concede every hole that is left",
    failures: ["not_found"],
    response: z.object({ left: z.literal(true) }),
  },
  hole: {
    ...member,
    method: "get",
    path: "/api/matches/{id}/holes/{hole}",
    summary: "Give the deal and everyone's moves, once everyone has ended the hole",
    failures: ["not_found", "hole_not_ended"],
    params: params.extend({ hole: z.string().regex(/^[1-9]$/, "must be from 1 to 9") }),
    response: endedHole,
  },
  rematch: {
    ...member,
    method: "post",
    path: "/api/matches/{id}/rematch",
    summary: "Open a lobby like this match's, or join the one that another of its players has opened",
    failures: ["not_found", "hole_not_ended", "match_full", "match_started", "removed_from_match", "rate_limited"],
    query: z.object({ join: flag.describe("Only joins a lobby that is waiting, and never opens one.") }),
    response: made,
  },
} as const satisfies Record<string, Operation>;
