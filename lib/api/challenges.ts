import { z } from "zod";
import { date, invite, rules } from "./fields";
import { gameId } from "./games";
import { MAX_CHALLENGE_TAKERS } from "./limits";
import type { Operation } from "./operation";

const cards = z.object({
  id: z.string().describe("The end of its link, `/c/{id}`."),
  rules,
  layout: z.string().nullable().describe("Null for a round."),
  course: z.string().nullable().describe("Null for a single deal."),
  daily: date.nullable().describe("The date whose daily this is. Played as anything else, it cannot be ranked."),
  unbeatable: z.boolean().describe("The sender has the best possible score."),
});
export type ChallengeCards = z.infer<typeof cards>;

const result = z.object({
  total: z.int(),
  assisted: z.boolean().describe("On any hole."),
  previewed: z.boolean().describe("The player had begun another game on the same cards."),
  endedAt: z.iso.datetime(),
  holes: z
    .array(z.object({ moves: z.string(), score: z.int(), assisted: z.boolean() }))
    .nullable()
    .describe("Null until the caller has a result too, and while their ranked attempt at these cards is open."),
});
export type ChallengeResult = z.infer<typeof result>;

const entry = z.object({
  id: z.guid(),
  number: z.int().describe("0 for the sender. Takers count from 1, and a number is never changed or given again."),
  name: z.string().nullable(),
  isYou: z.boolean(),
  joinedAt: z.iso.datetime(),
  result: result.nullable(),
});
export type ChallengeEntry = z.infer<typeof entry>;

const challenge = cards.extend({
  sender: entry.extend({ result }),
  takers: z
    .array(entry.extend({ isNews: z.boolean().describe("The caller is the sender, and has yet to see this result.") }))
    .describe("In the order that they accepted. The sender is given all, and anyone else only themselves."),
});
export type Challenge = z.infer<typeof challenge>;

const listed = cards.extend({
  joinedAt: z.iso.datetime(),
  sender: z.object({ name: z.string().nullable(), isYou: z.boolean(), total: z.int() }),
  yourTotal: z.int().nullable(),
  finished: z.int().nullable().describe("How many takers have a result. Given only to the sender."),
});
export type ListedChallenge = z.infer<typeof listed>;

const news = z.object({ challenge: z.string(), entry: z.guid(), name: z.string().nullable(), total: z.int() });
export type ChallengeNews = z.infer<typeof news>;

const list = z.object({
  challenges: z.array(listed).describe("The latest 50 that were sent or accepted."),
  news: z.array(news).describe("Results that the caller, as their sender, has yet to see. The latest come first."),
});
export type ChallengeList = z.infer<typeof list>;

const source = z.union(
  [z.strictObject({ game: gameId }), z.strictObject({ round: gameId })],
  "must be {game} or {round}, with its id",
);
export type ChallengeSource = z.infer<typeof source>;

const one = { params: z.object({ id: invite }), failures: ["not_found"] } as const;

export const challenges = {
  list: {
    method: "get",
    path: "/api/challenges",
    summary: "List the player's challenges, and the results that are news to them",
    access: "player",
    response: list,
  },
  create: {
    method: "post",
    path: "/api/challenges",
    summary: "Make a challenge of a finished game or round. The same result gives the same one",
    failures: ["not_found", "not_finished", "deal_differs", "rate_limited", "busy"],
    access: "player",
    body: source,
    response: challenge,
  },
  markSeen: {
    method: "post",
    path: "/api/challenges/seen",
    summary: "Take results out of their sender's news",
    access: "player",
    body: z.object({
      entries: z
        .array(z.unknown())
        .max(MAX_CHALLENGE_TAKERS)
        .pipe(z.array(z.guid()))
        .meta({ items: { type: "string" } }),
    }),
    response: z.object({ seen: z.int() }),
  },
  read: {
    ...one,
    method: "get",
    path: "/api/challenges/{id}",
    summary: "Give a challenge, as far as the caller may see it",
    access: "optional",
    response: challenge,
  },
  accept: {
    ...one,
    method: "post",
    path: "/api/challenges/{id}/accept",
    summary: "Let the sender see the player's first finish on these cards. Doing so again changes nothing",
    failures: ["not_found", "challenge_full", "rate_limited"],
    access: "player",
    response: challenge,
  },
  withdraw: {
    ...one,
    method: "delete",
    path: "/api/challenges/{id}",
    summary: "Withdraw one's own challenge, with its results. Everyone keeps their games",
    access: "player",
    response: z.object({ withdrawn: z.literal(true) }),
  },
} as const satisfies Record<string, Operation>;
