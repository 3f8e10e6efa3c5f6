import type { PlayerStats } from "@/lib/api/stats";
import type { Level } from "@/lib/engine/deal";
import type { Rules } from "@/lib/engine/rules";
import { type Answer, useAnswer } from "../data/use-answer";

const GRADING_POLL_MS = 200;

const whileUngraded = (stats: PlayerStats | undefined): number => (stats?.ungraded ? GRADING_POLL_MS : 0);

export const useStats = (rules: Rules, difficulty?: Level): Answer<PlayerStats> =>
  useAnswer("GET /api/me/stats", { query: { rules, difficulty } }, whileUngraded);
