import { admin } from "@/lib/api/admin";
import { startReseed } from "@/lib/server/features/admin/reseeds";
import { route } from "@/lib/server/route";

export const POST = route(admin.startReseed, ({ services, player, body }) => startReseed(services, player, body));
