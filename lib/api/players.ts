import { z } from "zod";
import { name } from "./fields";
import { MAX_EMAIL_LENGTH, MAX_KNOWN_PLAYERS, MAX_PASSWORD_LENGTH } from "./limits";
import type { Operation } from "./operation";

const player = z.object({ id: z.string(), isGuest: z.boolean() });

const emailChange = z.object({ pending: z.object({ email: z.string(), expiresAt: z.iso.datetime() }).nullable() });
export type EmailChange = z.infer<typeof emailChange>;

const mailedToken = z.string().regex(/^[\w.-]{0,400}$/, "must be the end of the mailed link");

const linkCode = z.object({ id: z.string(), code: z.string(), expiresAt: z.iso.datetime() });
export type LinkCode = z.infer<typeof linkCode>;

const linkCodeFate = z.object({
  status: z.enum(["waiting", "used", "expired", "cancelled"]),
  userAgent: z.string().nullable().describe("Of the device that used it."),
});
export type LinkCodeFate = z.infer<typeof linkCodeFate>;

const standingQuestion = z.object({
  known: z.array(z.string().max(200)).max(MAX_KNOWN_PLAYERS).default([]),
  lastGuest: z
    .object({ id: z.string().max(200), proof: z.string().max(200) })
    .optional()
    .describe(
      "The guest whose games this device holds. If the cookie is another's, deleting that player deletes both.",
    ),
});
export type StandingQuestion = z.infer<typeof standingQuestion>;

const standing = z.object({
  player: player.nullable(),
  proof: z.string().optional().describe("For a guest's device to keep, and send back in `lastGuest`."),
  gone: z.array(
    z.object({
      id: z.string(),
      fate: z.enum(["you", "another", "deleted"]).describe("The player that this one joined, or its deletion."),
      at: z.iso.datetime(),
    }),
  ),
});
export type Standing = z.infer<typeof standing>;

const naming = z.object({
  nickname: z.string().nullable(),
  name: z.string().nullable().describe("The nickname as others see it: null if an admin has hidden it."),
  accountName: z.string().nullable().describe("The name on the public leaderboard. A guest has none."),
  nameless: z.boolean().describe("There is no nickname, and the account's name does not stand in for one."),
  isHidden: z.boolean().describe("An admin has hidden the player's name and nickname from everyone else."),
});
export type Naming = z.infer<typeof naming>;

export const players = {
  standing: {
    method: "post",
    path: "/api/me/standing",
    summary: "Say whose the cookie is, and which of the players that a device has known no longer exist",
    access: "optional",
    body: standingQuestion,
    response: standing,
  },
  role: {
    method: "get",
    path: "/api/me/role",
    summary: "Say whether the player is an admin",
    access: "player",
    response: z.object({ isAdmin: z.boolean() }),
  },
  readNickname: {
    method: "get",
    path: "/api/me/nickname",
    summary: "Give the player's nickname",
    access: "player",
    response: naming,
  },
  setNickname: {
    method: "put",
    path: "/api/me/nickname",
    summary: "Set the name shown in clubs, matches and challenges, and on round cards. Null removes it",
    failures: ["obscene_name"],
    access: "player",
    body: z.object({
      nickname: name.nullable(),
      nameless: z
        .boolean()
        .default(false)
        .describe("With a null nickname, keeps the account's name off challenges and round cards too."),
    }),
    response: naming,
  },
  changeEmail: {
    method: "put",
    path: "/api/me/email",
    summary: "Change an account's address: at once or, where the site sends mail, when the new one is confirmed",
    failures: ["wrong_password", "not_an_account", "email_taken", "rate_limited"],
    access: "player",
    body: z.object({
      email: z.string().trim().toLowerCase().max(MAX_EMAIL_LENGTH).pipe(z.email("must be an email address")),
      password: z.string().max(MAX_PASSWORD_LENGTH),
    }),
    response: z.object({ email: z.string(), changed: z.boolean() }),
  },
  emailChange: {
    method: "get",
    path: "/api/me/email-change",
    summary: "Give the new address that waits for its mailed link to be used, if any",
    access: "player",
    response: emailChange,
  },
  cancelEmailChange: {
    method: "delete",
    path: "/api/me/email-change",
    summary: "Call off a change of address, so that its mailed link no longer works",
    access: "player",
    response: emailChange,
  },
  checkMailedLink: {
    method: "post",
    path: "/api/mailed-links/check",
    summary: "Say whether the token of a mailed link still works, without spending it",
    failures: ["unavailable"],
    body: z.object({ purpose: z.enum(["reset-password", "change-email"]), token: mailedToken }),
    response: z.object({ works: z.boolean() }),
  },
  confirmEmail: {
    method: "post",
    path: "/api/email-changes/confirm",
    summary: "Spend the token mailed to a new address, which makes it the account's",
    failures: ["bad_token", "email_taken", "unavailable"],
    body: z.object({ token: mailedToken }),
    response: z.object({ email: z.string() }),
  },
  createLink: {
    method: "post",
    path: "/api/device-links",
    summary:
      "Make a code that signs another device in as this player, once, within ten minutes. It cancels any earlier one",
    failures: ["rate_limited"],
    access: "player",
    response: linkCode,
  },
  readLink: {
    method: "get",
    path: "/api/device-links/{id}",
    summary: "Say what has become of one of the player's codes",
    access: "player",
    params: z.object({ id: z.string().regex(/^[\w-]{1,64}$/, "must be the id that came with the code") }),
    response: linkCodeFate,
  },
  redeemLink: {
    method: "post",
    path: "/api/device-links/redeem",
    summary: "Spend a code for a cookie. A guest that does so brings its games along",
    failures: ["bad_code", "already_signed_in", "rate_limited"],
    access: "optional",
    body: z.object({ code: z.string().max(100) }),
    response: player,
  },
  exportData: {
    method: "get",
    path: "/api/me/export",
    summary: "Download everything held on the player",
    access: "player",
    response: z.looseObject({ player, games: z.array(z.unknown()) }),
  },
  remove: {
    method: "delete",
    path: "/api/me",
    summary: "Delete the player and everything held on them, for good",
    access: "player",
    response: z.object({ deleted: z.literal(true) }),
  },
} as const satisfies Record<string, Operation>;
