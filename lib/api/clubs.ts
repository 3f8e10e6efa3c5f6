import { z } from "zod";
import { date, invite, name, rules, rowId } from "./fields";
import type { Operation } from "./operation";

const member = z.object({
  id: z.guid().describe("The member's, in this club alone."),
  number: z.int().describe("Counts from 1 in the order of joining. It never changes, and is never given again."),
  name: z.string().nullable(),
  isYou: z.boolean(),
  isOwner: z.boolean(),
  joinedAt: z.iso.datetime(),
  score: z.int().nullable().describe("Of their ranked attempt at the date's daily."),
  state: z
    .enum(["unplayed", "playing", "hidden", "ranked", "assisted", "late", "voided"])
    .describe("`hidden` stands for any of the last four until the date is revealed."),
});
export type ClubMember = z.infer<typeof member>;

const week = z.object({
  isOver: z.boolean(),
  days: z.array(z.object({ date, isRevealed: z.boolean() })).describe("Monday to Sunday."),
  table: z.array(
    z.object({
      member: z.guid(),
      rank: z.int().nullable(),
      scores: z.array(z.int().nullable()),
      counted: z.array(z.int()).describe("The places in `scores` that make up the total."),
      toPlay: z.array(z.int()).describe("The places of revealed days on which this member can still score."),
      total: z.int().describe("Of revealed days alone, without those in `toPlay`."),
    }),
  ),
});
export type ClubWeek = z.infer<typeof week>;

const club = z.object({
  id: z.guid(),
  name: z.string(),
  rules,
  invite: z.string(),
  createdAt: z.iso.datetime(),
  date,
  isRevealed: z.boolean().describe("The caller's own attempt at the date has ended, or the date has closed."),
  members: z.array(member).describe("In the order that they joined."),
  week,
  winners: z
    .array(z.object({ week: date, total: z.int(), members: z.array(z.guid().nullable()) }))
    .describe("Of the last year's weeks, latest first. A winner who has left is null."),
});
export type Club = z.infer<typeof club>;

const summary = z.object({ name: z.string(), rules, size: z.int() });
const listed = summary.extend({ id: z.guid(), isOwner: z.boolean() });
export type ListedClub = z.infer<typeof listed>;

const preview = summary.extend({ id: z.guid().nullable().describe("Given only to a member.") });
export type ClubPreview = z.infer<typeof preview>;

const today = date
  .optional()
  .describe(
    "The caller's own date, which says in which week they join. Today in UTC, if it is left out or is today nowhere.",
  );

const forMember = { access: "player", params: z.object({ id: rowId }), failures: ["not_found"] } as const;
const forOwner = { ...forMember, failures: ["not_found", "not_owner"] } as const;

export const clubs = {
  list: {
    method: "get",
    path: "/api/clubs",
    summary: "List the player's clubs",
    access: "player",
    response: z.object({ clubs: z.array(listed) }),
  },
  create: {
    method: "post",
    path: "/api/clubs",
    summary: "Start a club, which compares the dailies of one rule set",
    failures: ["obscene_name", "too_many_clubs", "rate_limited"],
    access: "player",
    body: z.object({ name, rules, date: today }),
    response: z.object({ id: z.guid(), invite: z.string() }),
  },
  preview: {
    method: "post",
    path: "/api/clubs/preview",
    summary: "Say which club an invite is for",
    failures: ["not_found"],
    access: "optional",
    body: z.object({ invite }),
    response: preview,
  },
  join: {
    method: "post",
    path: "/api/clubs/join",
    summary: "Join a club. Doing so again changes nothing",
    failures: ["not_found", "club_full", "too_many_clubs", "rate_limited"],
    access: "player",
    body: z.object({ invite, date: today }),
    response: z.object({ id: z.guid() }),
  },
  read: {
    ...forMember,
    method: "get",
    path: "/api/clubs/{id}",
    summary: "Give a club's results for a date and its week, and its past winners",
    query: z.object({
      date: date
        .refine((text) => !text.startsWith("9999"), "is too far ahead")
        .optional()
        .describe("Today in UTC, if left out."),
    }),
    response: club,
  },
  leave: {
    ...forMember,
    method: "post",
    path: "/api/clubs/{id}/leave",
    summary: "Leave a club. It passes from its owner to the member who joined first, and closes when it has none",
    response: z.object({ left: z.literal(true) }),
  },
  rename: {
    ...forOwner,
    method: "put",
    path: "/api/clubs/{id}/name",
    summary: "Rename a club",
    failures: [...forOwner.failures, "obscene_name"],
    body: z.object({ name }),
    response: z.object({ name: z.string() }),
  },
  replaceInvite: {
    ...forOwner,
    method: "post",
    path: "/api/clubs/{id}/invite",
    summary: "Make a new invite, and end the old one",
    response: z.object({ invite: z.string() }),
  },
  handOver: {
    ...forOwner,
    method: "put",
    path: "/api/clubs/{id}/owner",
    summary: "Make another member the owner",
    body: z.object({ member: rowId }),
    response: z.object({ member: z.guid() }),
  },
  removeMember: {
    ...forOwner,
    method: "delete",
    path: "/api/clubs/{id}/members/{member}",
    summary: "Remove a member, and replace the invitation that they hold",
    params: z.object({ id: rowId, member: rowId }),
    response: z.object({ removed: z.literal(true) }),
  },
  close: {
    ...forOwner,
    method: "delete",
    path: "/api/clubs/{id}",
    summary: "Close a club for good. Its members keep their games",
    response: z.object({ closed: z.literal(true) }),
  },
} as const satisfies Record<string, Operation>;
