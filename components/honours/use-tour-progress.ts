import { useMemo } from "react";
import { type CourseProgress, tourProgress } from "@/lib/client/tour";
import type { Rules } from "@/lib/engine/rules";
import { useRemembered } from "../data/use-remembered";
import { useGames } from "../ui/use-client";

/** The player's medals on each course, from every device, and offline as far as this one knows. */
export function useTourProgress(rules: Rules): CourseProgress[] {
  const games = useGames();
  const { data } = useRemembered("GET /api/me/tour", { query: { rules } }, `tour:${rules}`);
  return useMemo(() => tourProgress(rules, games.values(), data), [rules, games, data]);
}
