import { challenges } from "@/lib/api/challenges";
import { createChallenge } from "@/lib/server/features/challenges/change-challenges";
import { listChallenges } from "@/lib/server/features/challenges/read-challenges";
import { route } from "@/lib/server/route";

export const GET = route(challenges.list, ({ services, player }) => listChallenges(services, player));

export const POST = route(challenges.create, ({ services, player, body, address }) =>
  createChallenge(services, player, body, address),
);
