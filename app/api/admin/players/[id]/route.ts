import { admin } from "@/lib/api/admin";
import { readPlayer } from "@/lib/server/features/admin/players";
import { route } from "@/lib/server/route";

export const GET = route(admin.readPlayer, ({ services, player, params }) => readPlayer(services, player, params.id));
