import { clubs } from "@/lib/api/clubs";
import { leaveClub } from "@/lib/server/features/clubs/membership";
import { route } from "@/lib/server/route";

export const POST = route(clubs.leave, async ({ services, player, params }) => {
  await leaveClub(services, player, params.id);
  return { left: true as const };
});
