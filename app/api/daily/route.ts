import { dailies } from "@/lib/api/daily";
import { readDaily } from "@/lib/server/features/daily/daily-deal";
import { route } from "@/lib/server/route";

export const GET = route(dailies.read, ({ services, query }) => readDaily(services, query.rules, query.date));
