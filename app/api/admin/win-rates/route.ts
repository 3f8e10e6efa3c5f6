import { admin } from "@/lib/api/admin";
import { readWinRates } from "@/lib/server/features/admin/win-rates";
import { route } from "@/lib/server/route";

export const GET = route(admin.winRates, ({ services, player, query }) => readWinRates(services, player, query.rules));
