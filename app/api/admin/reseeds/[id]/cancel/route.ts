import { admin } from "@/lib/api/admin";
import { stopReseed } from "@/lib/server/admin/reseeds";
import { route } from "@/lib/server/http/route";

export const POST = route(admin.cancelReseed, ({ services, player, params }) =>
  stopReseed(services, player, params.id),
);
