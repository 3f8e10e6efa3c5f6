import { isInTime, utcDate } from "../../../api/calendar";
import type {
  Challenge,
  ChallengeCards,
  ChallengeEntry,
  ChallengeList,
  ChallengeResult,
} from "../../../api/challenges";
import { ApiError } from "../../../api/errors";
import { MAX_CHALLENGE_TAKERS } from "../../../api/limits";
import { totalOf } from "../../../engine/round";
import type { Db } from "../../plumbing/database/database";
import type { Challenge as ChallengeRow, ChallengeEntry as EntryRow } from "../../plumbing/database/generated/client";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";
import { cardName, NAME_FIELDS, type Named } from "../players/names";
import { settle, settleFor } from "./results";

type Reading = Pick<Plumbing, "db">;

const LISTED = 50;
const WITH_NAME = { user: { select: NAME_FIELDS } };

export const noSuchChallenge = (): ApiError =>
  new ApiError("not_found", "There is no challenge with this id. It may have been withdrawn.");

export const cardsOf = ({ id, rules, layout, course, daily, unbeatable }: ChallengeRow): ChallengeCards => ({
  id,
  rules,
  layout,
  course,
  daily: daily && utcDate(daily.getTime()),
  unbeatable,
});

export const toChallengeResult = (
  { moves, scores, assisted, previewed, endedAt }: EntryRow,
  withHoles: boolean,
): ChallengeResult | null =>
  endedAt && {
    total: totalOf(scores),
    assisted: assisted.includes(true),
    previewed,
    endedAt: endedAt.toISOString(),
    holes: withHoles ? scores.map((score, hole) => ({ moves: moves[hole], score, assisted: assisted[hole] })) : null,
  };

/** A second game on a daily can end while the first, which is the ranked one, goes on. */
async function hasOpenAttempt(db: Db, { id: userId }: Player, { rules, daily }: ChallengeRow): Promise<boolean> {
  if (!daily || !isInTime(utcDate(daily.getTime()), Date.now())) return false;
  return (await db.attempt.count({ where: { userId, rules, date: daily, state: "open" } })) > 0;
}

/** Anyone with the link sees the cards and the score to beat. Moves are for those who have finished too. */
export async function readChallenge({ db }: Reading, player: Player | null, id: string): Promise<Challenge> {
  const challenge = await db.challenge.findUnique({ where: { id } });
  if (!challenge) throw noSuchChallenge();
  const isSender = challenge.userId === player?.id;
  if (isSender) await settleFor(db, player.id);
  else if (player) {
    const open = await db.challengeEntry.findFirst({ where: { challengeId: id, userId: player.id, endedAt: null } });
    if (open) await settle(db, open, challenge);
  }

  const rows = await db.challengeEntry.findMany({
    where: {
      challengeId: id,
      ...(!isSender && { userId: { in: [challenge.userId, ...(player ? [player.id] : [])] } }),
    },
    orderBy: [{ joinedAt: "asc" }, { id: "asc" }],
    include: WITH_NAME,
  });
  const sender = rows.find(({ userId }) => userId === challenge.userId);
  if (!sender) throw noSuchChallenge();
  const hasFinished = rows.some(({ userId, endedAt }) => userId === player?.id && endedAt !== null);
  const withHoles = hasFinished && !(await hasOpenAttempt(db, player!, challenge));
  const toEntry = (row: EntryRow & { user: Named }): ChallengeEntry => ({
    id: row.id,
    number: row.number,
    name: cardName(row.user),
    isYou: row.userId === player?.id,
    joinedAt: row.joinedAt.toISOString(),
    result: toChallengeResult(row, withHoles),
  });
  return {
    ...cardsOf(challenge),
    sender: { ...toEntry(sender), result: toChallengeResult(sender, withHoles)! },
    takers: rows.filter((row) => row !== sender).map((row) => ({ ...toEntry(row), isNews: isSender && row.isNews })),
  };
}

export async function listChallenges({ db }: Reading, { id: userId }: Player): Promise<ChallengeList> {
  // Every visit asks, and most players have none.
  if (!(await db.challengeEntry.findFirst({ where: { userId }, select: { id: true } })))
    return { challenges: [], news: [] };
  await settleFor(db, userId);
  const own = await db.challengeEntry.findMany({
    where: { userId },
    orderBy: [{ joinedAt: "desc" }, { id: "asc" }],
    take: LISTED,
    include: { challenge: { include: WITH_NAME } },
  });
  const finished = await db.challengeEntry.findMany({
    where: { challengeId: { in: own.map(({ challengeId }) => challengeId) }, endedAt: { not: null } },
    select: { challengeId: true, userId: true, scores: true },
  });
  const news = await db.challengeEntry.findMany({
    where: { challenge: { userId }, isNews: true },
    orderBy: [{ endedAt: "desc" }, { id: "asc" }],
    take: MAX_CHALLENGE_TAKERS,
    include: WITH_NAME,
  });
  return {
    challenges: own.flatMap(({ challenge, joinedAt, endedAt, scores }) => {
      const results = finished.filter(({ challengeId }) => challengeId === challenge.id);
      const sent = results.find((result) => result.userId === challenge.userId);
      if (!sent) return [];
      const isYou = challenge.userId === userId;
      return {
        ...cardsOf(challenge),
        joinedAt: joinedAt.toISOString(),
        sender: { name: cardName(challenge.user), isYou, total: totalOf(sent.scores) },
        yourTotal: endedAt && totalOf(scores),
        finished: isYou ? results.length - 1 : null,
      };
    }),
    news: news.map(({ id, challengeId, user, scores }) => ({
      challenge: challengeId,
      entry: id,
      name: cardName(user),
      total: totalOf(scores),
    })),
  };
}
