import { review } from "@/lib/api/review";
import { reviewGame } from "@/lib/server/features/games/review";
import { route } from "@/lib/server/route";

export const POST = route(review.review, ({ services, address, body }) => reviewGame(services, address, body));
