import { presentChoice } from "@/lib/client/table/path";
import { isRules, type Rules } from "@/lib/engine/rules";
import { holeOf } from "@/lib/engine/tour/holes";
import { useStartedGames } from "../ui/use-client";
import { usePreferences } from "../ui/use-readable";
import { useSearch } from "../ui/use-search";

/** The rules in the address, or else those of the hole last played, or else the player's usual ones. */
export function useTourRules(): Rules {
  const asked = new URLSearchParams(useSearch() ?? "").get("rules");
  const [games, preferences] = [useStartedGames(), usePreferences()];
  return isRules(asked) ? asked : (games.find(holeOf) ?? presentChoice(preferences, games)).rules;
}
