import { admin } from "@/lib/api/admin";
import { stopReseed } from "@/lib/server/features/admin/reseeds";
import { route } from "@/lib/server/route";

export const POST = route(admin.cancelReseed, ({ services, player, params }) =>
  stopReseed(services, player, params.id),
);
