import { admin } from "@/lib/api/admin";
import { listResults } from "@/lib/server/features/admin/dailies";
import { route } from "@/lib/server/route";

export const GET = route(admin.results, async ({ services, player, params, query }) => ({
  results: await listResults(services, player, query.rules, params.date),
}));
