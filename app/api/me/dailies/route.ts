import { dailies } from "@/lib/api/daily";
import { readDailyRecord } from "@/lib/server/features/daily/record";
import { route } from "@/lib/server/route";

export const GET = route(dailies.record, ({ services, player, query }) =>
  readDailyRecord(services, player, query.today, query.from),
);
