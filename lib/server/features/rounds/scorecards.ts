import type { Scorecard } from "../../../api/rounds";
import { formatCourse, HOLES } from "../../../engine/round";
import type { Rules } from "../../../engine/rules";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";
import { PUBLIC_NAME_FIELDS, publicName } from "../players/names";

const MAX_CARDS = 50;

/** The earliest cards on a course. Knowing its nine numbers is what entitles a caller to see them. */
export async function readScorecards(
  { db }: Pick<Plumbing, "db">,
  player: Player | null,
  rules: Rules,
  numbers: bigint[],
): Promise<Scorecard[]> {
  const where = { rules, course: formatCourse(numbers), holeScore: { not: null } };
  const rounds = await db.game.groupBy({
    by: ["userId", "roundId"],
    where,
    orderBy: { _min: { createdAt: "asc" } },
    take: MAX_CARDS,
  });
  const holes = await db.game.findMany({
    where: { ...where, roundId: { in: rounds.map(({ roundId }) => roundId!) } },
    select: { userId: true, roundId: true, hole: true, holeScore: true, user: { select: PUBLIC_NAME_FIELDS } },
  });
  return rounds.flatMap(({ userId, roundId }) => {
    const own = holes.filter((game) => game.userId === userId && game.roundId === roundId);
    const scores = Array.from(
      { length: HOLES },
      (_, index) => own.find(({ hole }) => hole === index + 1)?.holeScore ?? null,
    );
    return own.length === 0 ? [] : { name: publicName(own[0].user), isYou: userId === player?.id, scores };
  });
}
