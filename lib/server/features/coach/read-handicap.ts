import type { Handicap } from "../../../api/coach";
import { costliestHabit, HANDICAP_GAMES, handicapTrend } from "../../../engine/handicap";
import type { Rules } from "../../../engine/rules";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";
import { recentGames } from "./assess-games";

export async function readHandicap(
  services: Pick<Plumbing, "db" | "jobs">,
  player: Player,
  rules: Rules,
): Promise<Handicap> {
  const { assessed, waiting, leftOut } = await recentGames(services, player.id, rules);
  const latest = assessed.slice(0, HANDICAP_GAMES);
  const trend = handicapTrend([...assessed].reverse());
  return {
    handicap: trend.at(-1) ?? null,
    games: latest.length,
    provisional: latest.length < HANDICAP_GAMES,
    trend,
    habit: costliestHabit(latest),
    leftOut,
    pending: waiting.length,
  };
}
