import { challenges } from "@/lib/api/challenges";
import { acceptChallenge } from "@/lib/server/features/challenges/change-challenges";
import { route } from "@/lib/server/route";

export const POST = route(challenges.accept, ({ services, player, params, address }) =>
  acceptChallenge(services, player, params.id, address),
);
