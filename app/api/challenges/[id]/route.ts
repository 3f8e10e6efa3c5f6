import { challenges } from "@/lib/api/challenges";
import { withdrawChallenge } from "@/lib/server/features/challenges/change-challenges";
import { readChallenge } from "@/lib/server/features/challenges/read-challenges";
import { route } from "@/lib/server/route";

export const GET = route(challenges.read, ({ services, player, params }) => readChallenge(services, player, params.id));

export const DELETE = route(challenges.withdraw, async ({ services, player, params }) => {
  await withdrawChallenge(services, player, params.id);
  return { withdrawn: true as const };
});
