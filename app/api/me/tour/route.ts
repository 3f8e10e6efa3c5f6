import { tour } from "@/lib/api/tour";
import { readTourMedals } from "@/lib/server/features/tour/read-tour";
import { route } from "@/lib/server/route";

export const GET = route(tour.medals, ({ services, player, query }) =>
  readTourMedals(services, player, query.rules, query.except),
);
