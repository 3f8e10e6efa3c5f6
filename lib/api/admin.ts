import { z } from "zod";
import { date, difficulty, level, rules, rulesOrDefault } from "./fields";
import { game, gameId } from "./games";
import { MAX_NAME_LENGTH, MAX_POOL_SIZE, MIN_POOL_SIZE } from "./limits";
import type { Operation } from "./operation";
import { usage, winRates } from "./usage";

const uuid = z.guid("must be a UUID").toLowerCase();

const reseed = z.object({
  id: z.guid(),
  rules,
  status: z.enum(["queued", "running", "done", "failed", "cancelled"]),
  found: z.int(),
  size: z.int(),
});
export type Reseed = z.infer<typeof reseed>;

const pool = z.object({
  rules,
  size: z.int().describe("Its shuffles."),
  seededAt: z.iso.datetime().nullable().describe("Null while the first pool is being filled."),
  difficulties: z.record(difficulty, z.int()).describe("How the shuffles are graded."),
  levels: z.record(level, z.int()).describe("Its built deals."),
  beginnerDeals: z.int().describe("The same as `levels.beginner`."),
  bestScores: z.array(z.object({ score: z.int(), count: z.int() })),
  reseed: reseed.nullable().describe("The latest one."),
});
export type PoolSummary = z.infer<typeof pool>;

const poolCheck = z.object({
  checked: z.int(),
  faults: z.array(z.object({ number: z.string().describe("For a built deal, its layout."), problem: z.string() })),
  next: z.int().nullable().describe("The `from` that continues the check."),
});
export type PoolCheck = z.infer<typeof poolCheck>;

const dailyPage = z.object({
  dailies: z.array(z.object({ date, begun: z.boolean(), difficulty, best: z.int(), players: z.int() })),
  next: date.nullable().describe("The `before` of the next page."),
});
export type DailyPage = z.infer<typeof dailyPage>;

const player = z.object({
  id: z.string(),
  name: z.string(),
  nickname: z.string().nullable(),
  isGuest: z.boolean(),
  nameHidden: z.boolean(),
  email: z.string().nullable(),
  joinedAt: z.iso.datetime(),
});
export type PlayerCard = z.infer<typeof player>;

const playerPage = z.object({
  players: z.array(player),
  total: z.int(),
  next: z.string().nullable(),
});
export type PlayerPage = z.infer<typeof playerPage>;

const reportQueue = z.object({
  reported: z
    .array(
      z.object({
        player,
        names: z.array(z.string()).describe("As they were shown to those who reported them."),
        reports: z.int(),
        firstAt: z.iso.datetime(),
      }),
    )
    .describe("The first 20: the most reported, then the longest waiting."),
  total: z.int().describe("Players in the queue."),
});
export type ReportQueue = z.infer<typeof reportQueue>;

const result = z.object({ gameId: z.guid(), score: z.int(), player });
export type RankedResult = z.infer<typeof result>;

const inspectedGame = z.object({
  game,
  player,
  attempt: z.object({ state: z.string(), score: z.int().nullable() }).nullable(),
});
export type InspectedGame = z.infer<typeof inspectedGame>;

const auditPage = z.object({
  entries: z.array(
    z.object({
      id: z.guid(),
      at: z.iso.datetime(),
      actor: z.string(),
      action: z.string(),
      subject: z.string().nullable().describe("The player's name at the time, with any nickname."),
      presentName: z.string().nullable().describe("Given unless `subject` is known to be their name still."),
      detail: z.string(),
    }),
  ),
  next: z.guid().nullable(),
});
export type AuditPage = z.infer<typeof auditPage>;

const mailReport = z.object({
  enabled: z.boolean(),
  failures: z
    .array(
      z.object({
        to: z.string(),
        subject: z.string(),
        askedAt: z.iso.datetime(),
        tries: z.int(),
        cause: z.string(),
        givenUp: z.boolean(),
      }),
    )
    .describe("The latest 50 mails of the past week that could not be sent."),
});
export type MailReport = z.infer<typeof mailReport>;

const backupReport = z.object({
  folder: z.string().nullable().describe("Null if the site makes no backups by itself."),
  latest: z.object({ file: z.string(), madeAt: z.iso.datetime(), bytes: z.int() }).nullable(),
  failure: z.string().nullable().describe("Why this server's last try failed, if it did."),
});
export type BackupReport = z.infer<typeof backupReport>;

const access = "admin";
const oneReseed = { access, params: z.object({ id: uuid }), response: reseed } as const;
const playerId = z.object({ id: z.string().regex(/^[\w-]{1,64}$/, "must be a player's id") });
const oneGame = { access, params: z.object({ id: gameId }), response: inspectedGame } as const;

export const admin = {
  pools: {
    method: "get",
    path: "/api/admin/pool",
    summary: "Describe each pool",
    access,
    response: z.object({ pools: z.array(pool) }),
  },
  checkPool: {
    method: "post",
    path: "/api/admin/pool/checks",
    summary: "Solve a stretch of a pool again, and report deals that are not as stored",
    failures: ["busy"],
    access,
    body: z.object({
      rules,
      from: z.int().min(0).max(MAX_POOL_SIZE).default(0),
      level: level.optional().describe("Check the built deals of this level, instead of the shuffles."),
      beginner: z.boolean().optional().describe("True is the same as the level `beginner`."),
    }),
    response: poolCheck,
  },
  startReseed: {
    method: "post",
    path: "/api/admin/reseeds",
    summary: "Start replacing a pool",
    failures: ["reseed_under_way"],
    access,
    body: z.object({ rules, size: z.int().min(MIN_POOL_SIZE).max(MAX_POOL_SIZE) }),
    status: 202,
    response: reseed,
  },
  readReseed: {
    ...oneReseed,
    method: "get",
    path: "/api/admin/reseeds/{id}",
    summary: "Give a reseed's progress",
    failures: ["not_found"],
  },
  cancelReseed: {
    ...oneReseed,
    method: "post",
    path: "/api/admin/reseeds/{id}/cancel",
    summary: "Stop a reseed, keeping the old pool",
    failures: ["not_found", "reseed_over"],
  },
  dailies: {
    method: "get",
    path: "/api/admin/dailies",
    summary: "List coming and past dailies, latest first, without their cards",
    access,
    query: z.object({ rules: rulesOrDefault, before: date.optional() }),
    response: dailyPage,
  },
  results: {
    method: "get",
    path: "/api/admin/dailies/{date}",
    summary: "List a daily's leading results",
    access,
    params: z.object({ date }),
    query: z.object({ rules: rulesOrDefault }),
    response: z.object({ results: z.array(result) }),
  },
  openGame: {
    ...oneGame,
    method: "get",
    path: "/api/admin/games/{id}",
    summary: "Read any player's game",
    failures: ["not_found"],
  },
  voidResult: {
    ...oneGame,
    method: "post",
    path: "/api/admin/games/{id}/void",
    summary: "Take a game's ranked result off its leaderboard, for good",
    failures: ["not_found", "not_ranked"],
  },
  findPlayers: {
    method: "get",
    path: "/api/admin/players",
    summary: "Find players by part of their name or nickname: exact matches first, then the latest to join",
    access,
    query: z.object({
      name: z
        .string()
        .min(1)
        .max(MAX_NAME_LENGTH)
        .regex(/^[^\0]*$/, "cannot hold NUL"),
      cursor: z
        .string()
        .regex(/^\d{1,9}$/, "must be the `next` of an earlier page")
        .optional(),
    }),
    response: playerPage,
  },
  readPlayer: {
    method: "get",
    path: "/api/admin/players/{id}",
    summary: "Give a player's names",
    failures: ["not_found"],
    access,
    params: playerId,
    response: player,
  },
  reports: {
    method: "get",
    path: "/api/admin/reports",
    summary: "List the players whose names have been reported",
    access,
    response: reportQueue,
  },
  dismissReports: {
    method: "delete",
    path: "/api/admin/players/{id}/reports",
    summary: "Take a player out of the queue of reports, leaving their name as it is",
    access,
    params: playerId,
    response: z.object({ dismissed: z.int() }),
  },
  usage: {
    method: "get",
    path: "/api/admin/usage",
    summary: "Count players and newcomers by day",
    access,
    response: usage,
  },
  winRates: {
    method: "get",
    path: "/api/admin/win-rates",
    summary: "Give players' recent win rates by level and weekday, beside the reference players' on the same deals",
    failures: ["busy"],
    access,
    query: z.object({ rules: rulesOrDefault }),
    response: winRates,
  },
  hideName: {
    method: "put",
    path: "/api/admin/players/{id}/name",
    summary: "Hide a player's name from other players, or show it again",
    failures: ["not_found"],
    access,
    params: playerId,
    body: z.object({ hidden: z.boolean() }),
    response: player,
  },
  backups: {
    method: "get",
    path: "/api/admin/backups",
    summary: "Describe the latest daily backup",
    access,
    response: backupReport,
  },
  mail: {
    method: "get",
    path: "/api/admin/mail",
    summary: "List mail that could not be sent",
    access,
    response: mailReport,
  },
  audit: {
    method: "get",
    path: "/api/admin/audit",
    summary: "List what admins and commands have done, latest first",
    access,
    query: z.object({ cursor: uuid.optional().describe("The `next` of the page before.") }),
    response: auditPage,
  },
} as const satisfies Record<string, Operation>;
