import { challenges } from "@/lib/api/challenges";
import { markSeen } from "@/lib/server/features/challenges/change-challenges";
import { route } from "@/lib/server/route";

export const POST = route(challenges.markSeen, ({ services, player, body }) =>
  markSeen(services, player, body.entries),
);
