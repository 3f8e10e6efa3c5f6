import { tour } from "@/lib/api/tour";
import { readTour } from "@/lib/server/features/tour/read-tour";
import { route } from "@/lib/server/route";

export const GET = route(tour.read, ({ query }) => readTour(query.rules));
