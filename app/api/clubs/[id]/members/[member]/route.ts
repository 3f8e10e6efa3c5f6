import { clubs } from "@/lib/api/clubs";
import { removeMember } from "@/lib/server/features/clubs/membership";
import { route } from "@/lib/server/route";

export const DELETE = route(clubs.removeMember, async ({ services, player, params }) => {
  await removeMember(services, player, params.id, params.member);
  return { removed: true as const };
});
