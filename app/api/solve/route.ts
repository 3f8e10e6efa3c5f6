import { deals } from "@/lib/api/deals";
import { verifyLog } from "@/lib/server/games/verify";
import { route } from "@/lib/server/http/route";
import { limitSolving } from "@/lib/server/limits/allowances";

export const POST = route(deals.solve, async ({ services, address, body }) => {
  await limitSolving(services.limiter, address);
  return services.solver.run("solve", verifyLog(body, body.moves).step.position);
});
