import { admin } from "@/lib/api/admin";
import { readReseed } from "@/lib/server/admin/reseeds";
import { route } from "@/lib/server/http/route";

export const GET = route(admin.readReseed, ({ services, player, params }) => readReseed(services, player, params.id));
