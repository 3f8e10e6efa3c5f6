import { clubs } from "@/lib/api/clubs";
import { handOver } from "@/lib/server/features/clubs/membership";
import { route } from "@/lib/server/route";

export const PUT = route(clubs.handOver, async ({ services, player, params, body }) => {
  await handOver(services, player, params.id, body.member);
  return body;
});
