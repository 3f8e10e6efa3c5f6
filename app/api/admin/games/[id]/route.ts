import { admin } from "@/lib/api/admin";
import { openGame } from "@/lib/server/features/admin/games";
import { route } from "@/lib/server/route";

export const GET = route(admin.openGame, ({ services, player, params }) => openGame(services, player, params.id));
