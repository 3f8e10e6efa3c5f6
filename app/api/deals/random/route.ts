import { deals } from "@/lib/api/deals";
import { pickDeal } from "@/lib/server/features/deals/pick-deal";
import { identifyPlayer } from "@/lib/server/features/players/identify";
import { isForeign, route } from "@/lib/server/route";

// It needs no cookie and answers any origin, so it declares no access and looks for a player itself.
// Another site is never answered as the player, since the deals passed over would tell what they have played.
export const GET = route(deals.random, async ({ services, request, headers, query }) => {
  const player = isForeign(services, request) ? null : await identifyPlayer(services, request.headers, headers);
  return pickDeal(services, player?.id ?? null, query);
});
