import { deals } from "@/lib/api/deals";
import { verifyLog } from "@/lib/server/games/verify";
import { route } from "@/lib/server/http/route";

export const POST = route(deals.solve, ({ services, body }) =>
  services.solver.run("solve", verifyLog(body, body.moves).step.position),
);
