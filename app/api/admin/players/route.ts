import { admin } from "@/lib/api/admin";
import { findPlayers } from "@/lib/server/features/admin/players";
import { route } from "@/lib/server/route";

export const GET = route(admin.findPlayers, ({ services, player, query }) => findPlayers(services, player, query));
