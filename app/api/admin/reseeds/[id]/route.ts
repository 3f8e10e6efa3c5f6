import { admin } from "@/lib/api/admin";
import { readReseed } from "@/lib/server/features/admin/reseeds";
import { route } from "@/lib/server/route";

export const GET = route(admin.readReseed, ({ services, player, params }) => readReseed(services, player, params.id));
