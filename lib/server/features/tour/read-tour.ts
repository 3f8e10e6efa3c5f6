import type { Tour, TourMedals } from "../../../api/tour";
import { type Deal, isBeginnerDeal } from "../../../engine/deal";
import { parseLayout } from "../../../engine/layout";
import { betterMedal, type Medal, medalEarned } from "../../../engine/medal";
import type { Rules } from "../../../engine/rules";
import { COURSES } from "../../../engine/tour/courses";
import { ALL_HOLES, type Hole, holeOf, holesOf } from "../../../engine/tour/holes";
import { gradeOf } from "../../../solver/crowd";
import type { Plumbing } from "../../plumbing/plumbing";
import { kindFieldsOf } from "../games/game-row";
import { readInBatches } from "../games/read-games";
import { cardsKeyOf } from "../games/result-columns";
import type { Player } from "../players/identify";

/** For finding a player's games on the Tour by the index of their cards. */
export const HOLE_KEYS = ALL_HOLES.map(({ rules, layout, best }) => ({ rules, key: cardsKeyOf(layout), best }));

const toDeal = ({ rules, layout, best, chance }: Hole): Deal => ({
  ...{ rules, layout, number: null, winnable: true, best, difficulty: gradeOf(chance) },
  ...(isBeginnerDeal(rules, parseLayout(layout)) && { beginner: true }),
});

export const readTour = (rules: Rules): Tour => ({
  rules,
  courses: COURSES.map((course) => ({ ...course, holes: holesOf(rules, course).map(toDeal) })),
});

/** Medals are not stored. They follow from the games, and so go wherever those do. */
export async function readTourMedals(
  { db }: Pick<Plumbing, "db">,
  player: Player,
  rules: Rules,
  except?: string,
): Promise<TourMedals> {
  const keys = HOLE_KEYS.filter((hole) => hole.rules === rules).map(({ key }) => key);
  const ended = await db.game.findMany({
    where: { userId: player.id, rules, cardsKey: { in: keys }, finalScore: { not: null }, id: { not: except } },
    select: { id: true },
  });
  const medals = new Map<Hole, Medal | null>();
  for await (const rows of readInBatches(db, player.id, ended, (row) => row)) {
    for (const row of rows) {
      const hole = holeOf(row)!;
      medals.set(hole, betterMedal(medals.get(hole), medalEarned({ ...row, ...kindFieldsOf(row) }, hole)));
    }
  }
  return {
    courses: COURSES.map((course) => ({
      id: course.id,
      medals: holesOf(rules, course).map((hole) => medals.get(hole) ?? null),
    })),
  };
}
