import { deals } from "@/lib/api/deals";
import { lineOutcome } from "@/lib/engine/outcome";
import { verifyLog } from "@/lib/server/features/games/verify";
import { route } from "@/lib/server/route";

export const POST = route(deals.verify, ({ body }) => lineOutcome(verifyLog(body, body.moves)));
