import { admin } from "@/lib/api/admin";
import { hideName } from "@/lib/server/features/admin/players";
import { route } from "@/lib/server/route";

export const PUT = route(admin.hideName, ({ services, player, params, body }) =>
  hideName(services, player, params.id, body.hidden),
);
