// Looking at a game takes the solver a tenth of a second, so it is done in a job, and only for players who ask.
import type { Handicap } from "../../../api/coach";
import { isApiError } from "../../../api/errors";
import { type Assessment, HANDICAP_GAMES, TREND_GAMES } from "../../../engine/handicap";
import type { Rules } from "../../../engine/rules";
import type { Db } from "../../plumbing/database/database";
import type { Job } from "../../plumbing/jobs";
import type { Plumbing } from "../../plumbing/plumbing";
import { SEEN_BEFORE } from "../games/seen-before";
import type { Solving } from "../solving/solver";
import { toRow } from "./puzzle-row";
import { renewThemes } from "./renew-themes";

const ASSESS = "assess-games";
/** How far back games that count are looked for, among those that have ended. */
const LOOK_BACK = 200;
/** A job works this long for one player, then goes to the back of the queue. */
const SLICE_MS = 2000;

interface Recent {
  /** Those that count, latest first. */
  assessed: Assessment[];
  /** The ids of those that are yet to be looked at, latest first. */
  waiting: string[];
  /** Those passed over on the way to the handicap's games, by the reason. */
  leftOut: Handicap["leftOut"];
}

type RecentGame = { id: string; isCurrent: boolean | null; isConceded: boolean; wasSeen: boolean } & (
  Assessment | { lost: null }
);

/** The handicap begins again at a fresh start. Mistakes are there to learn from, so they outlast it. */
type Span = "afresh" | "ever";

/** A player's latest games, as many as the handicap and its trend could need. */
async function readRecent(db: Db, userId: string, rules: Rules, span: Span): Promise<Recent> {
  const games = await db.$queryRaw<RecentGame[]>`
    SELECT id, "lineCount" = cardinality(lines) AND NOT "staleHabits" AS "isCurrent", lost, stake, habits,
      "endedAt" IS NULL AS "isConceded", ${SEEN_BEFORE} AS "wasSeen"
    FROM (
      SELECT * FROM games
      WHERE "userId" = ${userId} AND rules = ${rules}::"Rules" AND "firstScore" IS NOT NULL
        AND "createdAt" > coalesce(
          (SELECT "statsFrom" FROM users WHERE id = ${userId} AND ${span === "afresh"}::boolean), '-infinity')
      ORDER BY "createdAt" DESC LIMIT ${LOOK_BACK}::int
    ) games LEFT JOIN assessments ON "gameId" = id
    ORDER BY "startedAt" DESC, id`;
  const recent: Recent = { assessed: [], waiting: [], leftOut: { conceded: 0, seenBefore: 0, assisted: 0 } };
  for (const game of games) {
    const found = recent.assessed.length + recent.waiting.length;
    if (found === HANDICAP_GAMES + TREND_GAMES) break;
    if (!game.isConceded && !game.isCurrent) recent.waiting.push(game.id);
    else if (!game.isConceded && !game.wasSeen && game.lost !== null) recent.assessed.push(game);
    else if (found < HANDICAP_GAMES)
      recent.leftOut[game.isConceded ? "conceded" : game.wasSeen ? "seenBefore" : "assisted"] += 1;
  }
  return recent;
}

/** Reads a player's latest games, and has the job look at those that wait. */
export async function recentGames(
  { db, jobs }: Pick<Plumbing, "db" | "jobs">,
  userId: string,
  rules: Rules,
  span: Span = "afresh",
): Promise<Recent> {
  const recent = await readRecent(db, userId, rules, span);
  if (recent.waiting.length > 0) await jobs.add(ASSESS, `${rules} ${userId}${span === "ever" ? " ever" : ""}`);
  return recent;
}

async function assessGame({ db, solver }: Solving, gameId: string): Promise<void> {
  const game = await db.game.findUnique({ where: { id: gameId } });
  if (!game) return;
  const { rules, layout, lines, conceded } = game;
  const { assessment, mistakes } = await solver.run("studyGame", { rules, layout, lines, conceded });

  await db.$transaction(async (tx) => {
    // Its player may have been deleted meanwhile.
    if ((await tx.$queryRaw<unknown[]>`SELECT id FROM games WHERE id = ${gameId}::uuid FOR KEY SHARE`).length === 0)
      return;
    await tx.assessment.deleteMany({ where: { gameId } });
    await tx.assessment.createMany({ data: { gameId, lineCount: lines.length, ...assessment }, skipDuplicates: true });
    const data = mistakes.map((mistake) => toRow(mistake, { gameId, played: mistake.played }));
    await tx.puzzle.createMany({ data, skipDuplicates: true });
  });
}

/** Looks at a player's waiting games one at a time, and says whether it got through them before `mustStop`. */
export async function assessGames(
  solving: Solving,
  userId: string,
  rules: Rules,
  span: Span = "afresh",
  mustStop = (): boolean => false,
): Promise<boolean> {
  for (;;) {
    // A game that turns out not to count makes room for an older one.
    const { waiting } = await readRecent(solving.db, userId, rules, span);
    if (waiting.length === 0) return true;
    for (const id of waiting) {
      if (mustStop()) return false;
      await assessGame(solving, id);
    }
  }
}

/** Works out again every handicap that has been asked for. The others are worked out when they are. */
export async function assessAgain(solving: Solving): Promise<void> {
  const { db } = solving;
  for (const { userId, rules } of await db.game.groupBy({
    by: ["userId", "rules"],
    where: { assessment: { isNot: null } },
  })) {
    await db.assessment.deleteMany({ where: { game: { userId, rules } } });
    await assessGames(solving, userId, rules);
  }
}

export const coachJobs = (services: Solving & Pick<Plumbing, "jobs">): Job[] => [
  {
    name: ASSESS,
    isUrgent: true,
    expireInSeconds: 60,
    async work(id, stopping) {
      const [rules, userId, span] = id.split(" ") as [Rules, string, Span?];
      const until = Date.now() + SLICE_MS;
      const mustStop = (): boolean => stopping.aborted || Date.now() > until;
      const isDone = await assessGames(services, userId, rules, span, mustStop).catch((error: unknown) =>
        isApiError(error) && error.code === "busy" ? false : Promise.reject(error),
      );
      if (!isDone) await services.jobs.add(ASSESS, id);
    },
  },
  { name: "renew-themes", cron: "47 4 * * *", work: (_, stopping) => renewThemes(services, stopping) },
];
