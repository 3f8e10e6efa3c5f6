import { deals } from "@/lib/api/deals";
import { verifyLog } from "@/lib/server/features/games/verify";
import { limitSolving } from "@/lib/server/features/solving/allowance";
import { route } from "@/lib/server/route";

export const POST = route(deals.solve, async ({ services, address, body }) => {
  await limitSolving(services.limiter, address);
  return services.solver.run("solve", verifyLog(body, body.moves).step.position);
});
